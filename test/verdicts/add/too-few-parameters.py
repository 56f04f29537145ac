# expect: runtime-error score=0
def add(numbers):
    return sum(numbers)
