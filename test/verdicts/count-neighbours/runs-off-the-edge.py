# expect: runtime-error line=4 cells=1 mentions=IndexError
def count_neighbours(grid, row, col):
    rows, cols = range(max(row - 1, 0), row + 2), range(max(col - 1, 0), col + 2)
    return sum(grid[r][c] for r in rows for c in cols) - grid[row][col]
