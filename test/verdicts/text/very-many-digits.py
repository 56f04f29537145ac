# expect: wrong-answer reason=value score=50
def pad(text, side):
    return "1" * 200_000  # A pattern that starts again at each digit would take many minutes over this.


def is_digits(text):
    return text.isdigit()
