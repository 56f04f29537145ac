def count_neighbours(grid, row, col):
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(col - 1, col + 2):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                if r != row and c != col:
                    count += grid[r][c]
    return count
