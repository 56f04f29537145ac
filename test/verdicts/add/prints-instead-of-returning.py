# expect: wrong-answer score=0 mentions=print
def add(a, b):
    print(a + b)
