# expect: time-limit-exceeded score=66.67
def double(n):
    while n == 2:
        try:
            while True:
                pass
        except BaseException:
            pass
    return 2 * n
