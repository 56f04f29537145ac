# expect: invalid-submission score=50 mentions=is_digits
def pad(text, side):
    return "0" + text if side == "left" else text + "0"
