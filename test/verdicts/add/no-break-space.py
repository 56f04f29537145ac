# expect: compile-time-error line=3 mentions=00A0
def add(a, b):
    return a + b
