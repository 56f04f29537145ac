# expect: runtime-error line=3 score=60 mentions=ZeroDivisionError
def divide(a, b):
    return a // b
