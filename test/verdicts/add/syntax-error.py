# expect: compile-time-error line=2 score=0
def add(a, b)
    return a + b
