def explore(grid, row, col, seen):
    """Visits the group of one open square, and says whether it is enclosed."""
    enclosed = True
    seen.add((row, col))
    pending = [(row, col)]
    while pending:
        y, x = pending.pop()
        if y == 0 or x == 0 or y == len(grid) - 1 or x == len(grid[0]) - 1:
            enclosed = False
        for r, c in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                if grid[r][c] == "." and (r, c) not in seen:
                    seen.add((r, c))
                    pending.append((r, c))
    return enclosed


def count_courtyards(grid):
    seen = set()
    total = 0
    for row in range(len(grid)):
        for col in range(len(grid[0])):
            if grid[row][col] == "." and (row, col) not in seen:
                if explore(grid, row, col, seen):
                    total += 1
    return total
