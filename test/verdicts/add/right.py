# expect: accepted score=100 warnings=0
def add(a, b):
    return a + b
