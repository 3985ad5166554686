"""A whole array is given to something that takes one number, such as math.exp or float. NumPy's own
functions work on every element."""

import math


def sigmoid(x):
    return 1 / (1 + math.exp(-x))
