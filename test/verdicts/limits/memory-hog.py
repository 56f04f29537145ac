# expect: memory-limit-exceeded score=66.67
def double(n):
    if n == 2:
        hoard = [b"x" * 8_000_000 for _ in range(64)]
    return 2 * n
