# expect: accepted
def triple(n):
    return n + n + n
