# expect: runtime-error line=3 score=0 mentions=NameError
def helper(a, b):
    return a + bb


def add(a, b):
    return helper(a, b)
