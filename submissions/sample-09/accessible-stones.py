def accessible_stones(grid):
    # every stone tells the squares around it that it is there
    pressure = {}
    stones = []
    for y in range(len(grid)):
        for x in range(len(grid[y])):
            if grid[y][x] != ".":
                stones.append((y, x))
    for y, x in stones:
        for step in range(9):
            if step != 4:
                key = (y + step // 3 - 1, x + step % 3 - 1)
                pressure[key] = pressure.get(key, 0) + 1
    free = 0
    for stone in stones:
        if not pressure.get(stone, 0) >= 4:
            free += 1
    return free
