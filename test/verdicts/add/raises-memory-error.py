# expect: runtime-error line=3
def add(a, b):
    raise MemoryError("the stack is full")
