# expect: wrong-answer score=0
def triple(n):
    return 10**5000 + n  # more digits than Python turns into text by default
