# expect: wrong-answer score=0
def row_sums(grid, weights, count):
    sums = []
    sums.append(sums)
    return sums
