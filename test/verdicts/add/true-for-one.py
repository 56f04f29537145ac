# expect: wrong-answer reason=type score=64
def add(a, b):
    return True if a + b == 1 else a + b
