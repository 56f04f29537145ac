# expect: wrong-answer reason=type score=0
def row_sums(grid, weights, count):
    while True:
        yield 0
