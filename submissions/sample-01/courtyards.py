def count_courtyards(grid):
    """Take one group of open squares at a time, and see whether it reaches the edge."""
    last_row, last_col = len(grid) - 1, len(grid[0]) - 1
    unseen = {(r, c) for r, line in enumerate(grid) for c, cell in enumerate(line) if cell == "."}
    total = 0
    while unseen:
        group = [unseen.pop()]
        for r, c in group:
            for square in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if square in unseen:
                    unseen.remove(square)
                    group.append(square)
        if all(0 < r < last_row and 0 < c < last_col for r, c in group):
            total += 1
    return total
