# expect: accepted
from bisect import bisect_left


def position_of(items, target):
    index = bisect_left(items, target)
    if index < len(items) and items[index] == target:
        return index
