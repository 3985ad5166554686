"""The exponential is subtracted from 1 in the denominator, so results leave the range from 0 to 1.
It should be added."""

import numpy as np


def sigmoid(x):
    return 1 / (1 - np.exp(-x))
