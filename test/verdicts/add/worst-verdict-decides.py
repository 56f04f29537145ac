# expect: runtime-error score=48
def add(a, b):
    if a < 0:
        raise ValueError("negative")
    return 0 if a == 0 else a + b
