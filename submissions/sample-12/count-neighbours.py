from itertools import product


def count_neighbors(grid, row: int, col: int) -> int:
    rows, cols = len(grid), len(grid[0])
    block = product((row - 1, row, row + 1), (col - 1, col, col + 1))
    return sum(grid[i][j] for i, j in block if 0 <= i < rows and 0 <= j < cols) - grid[row][col]
