# expect: wrong-answer reason=type score=70
def tally(words):
    return {word: words.count(word) for word in words}


def known(wanted, stock):
    return [item for item in wanted if item in stock]


def extremes(values):
    return min(values), max(values)
