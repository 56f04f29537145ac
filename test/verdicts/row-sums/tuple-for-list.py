# expect: wrong-answer reason=type score=0
def row_sums(grid, weights, count):
    return tuple(sum(grid[k]) * weights[k] for k in range(count))
