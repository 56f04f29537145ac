def leader(boss, square):
    while boss[square] != square:
        boss[square] = boss[boss[square]]
        square = boss[square]
    return square


def count_courtyards(grid):
    # squares in the same group end up with the same leader
    boss = {"out": "out"}
    for y in range(len(grid)):
        for x in range(len(grid[y])):
            if grid[y][x] != "#":
                boss[(y, x)] = (y, x)
                friends = [(y - 1, x), (y, x - 1)]
                if y * x == 0 or y + 1 == len(grid) or x + 1 == len(grid[y]):
                    friends.append("out")
                for friend in friends:
                    if friend in boss:
                        boss[leader(boss, (y, x))] = leader(boss, friend)
    return len([square for square in boss if boss[square] == square]) - 1
