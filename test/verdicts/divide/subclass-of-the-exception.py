# expect: accepted
class NoDivisor(ValueError):
    pass


def divide(a, b):
    if b == 0:
        raise NoDivisor
    return a // b
