"""The whole array sums to 1, where each slice should. Neither the maximum nor the sum is taken
along `axis`."""

import numpy as np


def softmax(x, axis):
    e = np.exp(x - x.max())
    return e / e.sum()
