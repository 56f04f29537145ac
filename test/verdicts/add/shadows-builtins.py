# expect: accepted
len = type = isinstance = list = str = print = json = sys = None


def add(a, b):
    return a + b
