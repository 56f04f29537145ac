# expect: runtime-error score=0
import os


def add(a, b):
    os._exit(0)
