# expect: wrong-answer reason=value cells=5
def count_neighbours(grid, row, col):
    near = [(r, c) for r in range(len(grid)) for c in range(min(len(grid[0]), 4))]
    return sum(grid[r][c] for r, c in near if max(abs(r - row), abs(c - col)) == 1)
