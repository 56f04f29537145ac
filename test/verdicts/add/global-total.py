# expect: wrong-answer reason=state score=80
total = 0


def add(a, b):
    global total
    total += a + b
    return total
