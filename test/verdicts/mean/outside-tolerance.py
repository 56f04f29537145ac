# expect: wrong-answer reason=value score=60
def mean(values):
    return round(sum(values) / len(values), 2)
