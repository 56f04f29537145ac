# expect: runtime-error line=6 score=0 mentions=input
def add(a, b):
    return a + b


first = int(input("First number: "))
