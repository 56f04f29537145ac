# expect: accepted
def double(n):
    table = b"x" * 40_000_000
    return 2 * n
