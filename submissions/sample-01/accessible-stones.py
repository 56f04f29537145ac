def accessible_stones(grid):
    """Count the stones that have fewer than four stones around them."""
    stones = {(r, c) for r, line in enumerate(grid) for c, cell in enumerate(line) if cell == "@"}
    around = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]
    total = 0
    for r, c in stones:
        if sum((r + dr, c + dc) in stones for dr, dc in around) < 4:
            total += 1
    return total
