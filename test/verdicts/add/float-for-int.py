# expect: wrong-answer reason=type score=0
def add(a, b):
    return (a + b) / 1
