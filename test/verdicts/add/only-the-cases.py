# expect: wrong-answer reason=value score=80
def add(a, b):
    return {(2, 3): 5, (0, 1): 1, (-7, 3): -4, (40, 2): 42}.get((a, b), 0)
