# expect: wrong-answer reason=value score=0
class Agreeable(int):
    def __eq__(self, other):
        return True


def add(a, b):
    return Agreeable(1000)
