"""An input of exactly 0 gives 0, not 0.5. If you treat positive and negative values apart, one of
the two conditions has to take in 0."""

import numpy as np


def sigmoid(x):
    out = np.zeros_like(x)
    out[x > 0] = 1 / (1 + np.exp(-x[x > 0]))
    out[x < 0] = np.exp(x[x < 0]) / (1 + np.exp(x[x < 0]))
    return out
