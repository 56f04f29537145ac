# expect: accepted
import time


def double(n):
    if n == 1:
        time.sleep(0.35)  # longer than the limit, which counts CPU time
    return 2 * n
