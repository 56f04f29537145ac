# expect: accepted warnings=0
def row_sums(grid, weights, count):
    assert len(weights) == len(grid) and 0 <= count <= len(weights) and set(weights) <= {1, 2, 10}
    assert all(type(row) is list and len(row) == len(grid[0]) for row in grid)
    return [sum(grid[k]) * weights[k] for k in range(count)]
