# expect: wrong-answer score=60
def position_of(items, target):
    return target in items and items.index(target) or None
