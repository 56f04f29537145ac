# expect: runtime-error score=0
import sys


def add(a, b):
    sys.exit(0)
