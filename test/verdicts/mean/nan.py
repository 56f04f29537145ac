# expect: wrong-answer reason=value score=0
def mean(values):
    return float("nan")
