# expect: wrong-answer reason=printed score=50
def countdown(n):
    for k in range(n, 0, -1):
        print(k)


def swap(items, i, j):
    items[i], items[j] = items[j], items[i]
    print(items)
