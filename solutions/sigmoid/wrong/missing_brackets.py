"""The result is 1 + exp(-x), which is the denominator alone. The division is missing, or the
brackets are: 1 / 1 + a means (1 / 1) + a."""

import numpy as np


def sigmoid(x):
    return 1 / 1 + np.exp(-x)
