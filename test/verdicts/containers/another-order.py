# expect: accepted
from collections import OrderedDict


def tally(words):
    return OrderedDict((word, words.count(word)) for word in sorted(words, reverse=True))


def known(wanted, stock):
    return set(sorted(wanted.intersection(stock), reverse=True))


def extremes(values):
    assert type(values) is tuple
    return min(values), max(values)
