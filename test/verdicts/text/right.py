# expect: accepted score=100
def pad(text, side):
    return {"left": "0" + text, "right": text + "0"}[side]


def is_digits(text):
    return text.isdigit()
