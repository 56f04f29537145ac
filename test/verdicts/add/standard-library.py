# expect: accepted
import bisect, collections, copy, datetime, decimal, fractions, heapq, itertools, json, math, random, re, statistics


def add(a, b):
    random.random()
    return int(decimal.Decimal(a) + math.floor(fractions.Fraction(b)))
