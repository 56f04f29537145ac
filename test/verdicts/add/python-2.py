# expect: compile-time-error line=3 mentions=print
def add(a, b):
    print "adding"
    return a + b
