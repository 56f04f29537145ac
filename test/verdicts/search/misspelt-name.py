# expect: invalid-submission score=0 mentions=postion_of
def postion_of(items, target):
    return items.index(target) if target in items else None
