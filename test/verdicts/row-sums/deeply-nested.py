# expect: wrong-answer score=0
def row_sums(grid, weights, count):
    nest = []
    for _ in range(5000):
        nest = [nest]
    return nest
