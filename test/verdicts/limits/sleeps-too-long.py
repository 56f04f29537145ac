# expect: time-limit-exceeded score=66.67
import time


def double(n):
    if n == 3:
        time.sleep(60)
    return 2 * n
