# expect: accepted
import sys
from functools import cache

sys.setrecursionlimit(200_000)


def depth(k):
    return 0 if k == 0 else 1 + depth(k - 1)


# Each call through the cache uses the C stack. From Python 3.12 such calls have a limit that cannot be raised.
if sys.version_info < (3, 12):
    depth = cache(depth)


def double(n):
    return n * depth(40_000) // 20_000
