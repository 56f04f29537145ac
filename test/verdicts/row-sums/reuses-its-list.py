# expect: accepted
sums = []


def row_sums(grid, weights, count):
    sums[:] = [sum(grid[k]) * weights[k] for k in range(count)]
    return sums
