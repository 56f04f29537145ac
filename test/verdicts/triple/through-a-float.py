# expect: wrong-answer reason=value score=20
def triple(n):
    return int(n * 3.0)
