def euros(cents):
    whole, rest = divmod(cents, 100)
    return f"{whole}.{rest}"
