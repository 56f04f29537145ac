def count_courtyards(grid):
    # TODO only works for courtyards of one square so far
    yards = 0
    for r in range(1, len(grid) - 1):
        for c in range(1, len(grid[0]) - 1):
            wallsAround = grid[r-1][c] + grid[r+1][c] + grid[r][c-1] + grid[r][c+1]
            if grid[r][c] == "." and wallsAround == "####"
                yards += 1
    return yards
