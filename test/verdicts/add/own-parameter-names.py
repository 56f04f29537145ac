# expect: accepted
def add(número, outro, /, verboso=False):
    return número + outro
