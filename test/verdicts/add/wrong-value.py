# expect: wrong-answer reason=value score=64
def add(a, b):
    return abs(a + b)
