# expect: accepted
import numpy as np


def mean(values):
    return np.float32(np.mean(values))
