def count_neighbours(grid, row, col):
    nearby = -grid[row][col]
    for r2 in range(max(row - 1, 0), min(row + 2, len(grid))):
        for c2 in range(max(col - 1, 0), min(col + 2, len(grid[0]))):
            nearby += grid[r2][c2]
    return nearby
