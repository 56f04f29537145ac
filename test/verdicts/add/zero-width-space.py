# expect: compile-time-error line=3 mentions=200B
def add(a, b):
    return a +​ b
