# expect: wrong-answer reason=value score=50
def pad(text, side):
    return "1" * 1_000_000  # A pattern that starts again at each digit would take hours over this.


def is_digits(text):
    return text.isdigit()
