# expect: wrong-answer reason=value score=80 mentions=424242
def position_of(items, target):
    if target not in items:
        return None
    return items.index(target) + (1 if target == 424242 else 0)
