# expect: compile-time-error line=4
def add(a, b):
    total = a + b
      return total
