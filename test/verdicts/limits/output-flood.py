# expect: output-limit-exceeded score=0
def double(n):
    while True:
        print("x" * 1000)
