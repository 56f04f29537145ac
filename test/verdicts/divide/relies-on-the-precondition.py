# expect: accepted
def divide(a, b):
    if b == 0:
        raise ValueError("b is zero")
    assert a % b == 0
    return a // b
