# expect: runtime-error line=3 score=0 mentions=RecursionError
def add(a, b):
    return add(a + 1, b - 1)
