def stones_around(grid, row, col):
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                if (r, c) != (row, col) and grid[r][c] == "@":
                    count += 1
    return count


def accessible_stones(grid):
    total = 0
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if stones_around(grid, row, col) < 4:
                total += 1
    return total
