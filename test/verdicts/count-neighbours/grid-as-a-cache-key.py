# expect: accepted
from functools import cache


@cache
def count_neighbours(grid, row, col):
    return sum(sum(line[max(col - 1, 0) : col + 2]) for line in grid[max(row - 1, 0) : row + 2]) - grid[row][col]
