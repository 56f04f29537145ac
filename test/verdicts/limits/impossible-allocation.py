# expect: memory-limit-exceeded score=0
def double(n):
    table = [0] * 10**15
    return 2 * n
