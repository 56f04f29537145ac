# expect: runtime-error line=6 score=0 mentions=ZeroDivisionError
def add(a, b):
    return a + b


ratio = 1 / 0
