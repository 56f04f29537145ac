# expect: presentation-error score=70
def countdown(n):
    if n > 0:
        print(*range(n, 0, -1))


def swap(items, i, j):
    items[i], items[j] = items[j], items[i]
