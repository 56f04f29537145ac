# expect: accepted
from collections import Counter, namedtuple

Range = namedtuple("Range", "low high")


class Bag(set):
    pass


def tally(words):
    return Counter(words)


def known(wanted, stock):
    return Bag(wanted & stock.keys())


def extremes(values):
    return Range(min(values), max(values))
