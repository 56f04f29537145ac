# expect: accepted
import numpy as np


def pad(text, side):
    return np.str_("0" + text if side == "left" else text + "0")


def is_digits(text):
    return np.bool_(text.isdigit())
