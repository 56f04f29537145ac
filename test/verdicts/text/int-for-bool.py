# expect: wrong-answer reason=type score=50
def pad(text, side):
    return "0" + text if side == "left" else text + "0"


def is_digits(text):
    return 1 if text.isdigit() else 0
