# expect: time-limit-exceeded score=66.67
def double(n):
    while n == 3:
        pass
    return 2 * n
