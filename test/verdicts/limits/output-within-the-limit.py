# expect: accepted warnings=1
def double(n):
    print("x" * 40_000)  # the limit is for each call, not for all of them together
    return 2 * n
