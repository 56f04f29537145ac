# expect: wrong-answer score=60 mentions=ValueError
def divide(a, b):
    return a // b if b else 0
