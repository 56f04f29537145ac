def count_neighbours(grid, row, col):
    # go through the 3 by 3 square
    alive = []
    for step in range(9):
        y = row + step // 3 - 1
        x = col + step % 3 - 1
        if y > -1 and x > -1 and y < len(grid) and x < len(grid[y]):
            if grid[y][x] != 0:
                alive.append(step)
    return len(alive)
