def count_neighbours(grid, row, col):
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            if r < len(grid) and c < len(grid[0]):
                if (r, c) != (row, col):
                    count += grid[r][c]
    return count
