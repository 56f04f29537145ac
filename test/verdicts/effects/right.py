# expect: accepted score=100 warnings=0
import sys

print("loaded")


def countdown(n):
    sys.stdout.write("".join(f"{k}\n" for k in range(n, 0, -1)))


def swap(items, i, j):
    items[i], items[j] = items[j], items[i]
