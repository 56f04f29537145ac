def count_neighbours(grid, row, col):
    """Add up the block around the cell, then take the cell away."""
    block = [line[max(col - 1, 0):col + 2] for line in grid[max(row - 1, 0):row + 2]]
    return sum(map(sum, block)) - grid[row][col]
