# expect: wrong-answer reason=value cells=2
def accessible_stones(grid):
    rows, cols = len(grid), len(grid[0])

    def block(r, c):
        return [grid[i][j] for i in range(r - 1, min(r + 2, rows)) for j in range(c - 1, min(c + 2, cols))]

    return sum(grid[r][c] == "@" and block(r, c).count("@") < 5 for r in range(rows) for c in range(cols))
