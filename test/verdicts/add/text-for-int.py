# expect: wrong-answer reason=type score=0
def add(a, b):
    return str(a + b)
