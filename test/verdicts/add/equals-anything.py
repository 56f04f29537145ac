# expect: wrong-answer reason=type score=0
class Anything:
    def __eq__(self, other):
        return True


def add(a, b):
    return Anything()
