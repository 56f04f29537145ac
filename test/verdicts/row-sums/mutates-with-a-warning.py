# expect: accepted score=100 warnings=1
def row_sums(grid, weights, count):
    return [sum(grid.pop(0)) * weights[k] for k in range(count)]
