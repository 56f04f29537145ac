def around(size):
    return 3
