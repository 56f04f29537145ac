# expect: wrong-answer reason=type score=60
def tally(words):
    return {word: words.count(word) for word in words}


def known(wanted, stock):
    return wanted & set(stock)


def extremes(values):
    return [min(values), max(values)]
