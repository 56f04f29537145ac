# expect: accepted
from sys import stdout


def countdown(n):
    for k in range(n, 0, -1):
        stdout.buffer.write(b"%d\n" % k)


def swap(items, i, j):
    items[i], items[j] = items[j], items[i]
