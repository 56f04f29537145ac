# expect: accepted score=100 warnings=1
def add(a, b):
    print("adding", a, b)
    return a + b
