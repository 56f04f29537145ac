def count_courtyards(grid):
    total = 0
    for r in range(1, len(grid) - 1):
        for c in range(1, len(grid[0]) - 1):
            around = grid[r - 1][c] + grid[r + 1][c] + grid[r][c - 1] + grid[r][c + 1]
            if grid[r][c] == "." and around == "####":
                total += 1
    return total
