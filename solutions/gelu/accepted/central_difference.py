import math

import numpy as np


def value(x):
    return x * (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2


def gelu(x):
    h = 1e-5
    return value(x), (value(x + h) - value(x - h)) / (2 * h)
