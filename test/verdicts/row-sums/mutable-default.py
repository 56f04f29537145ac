# expect: wrong-answer reason=state score=80
def row_sums(grid, weights, count, sums=[]):
    for k in range(count):
        sums.append(sum(grid[k]) * weights[k])
    return sums
