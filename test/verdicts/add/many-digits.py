# expect: accepted
def add(a, b):
    return a + b + int("9" * 5000) + 1 - 10 ** len(str(10**4999))
