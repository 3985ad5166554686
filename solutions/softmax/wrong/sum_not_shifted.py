"""The numerator is shifted by the maximum, but the denominator is not, so a slice does not sum to
1. The shift only cancels if both have it."""

import numpy as np


def softmax(x, axis):
    e = np.exp(x - x.max(axis=axis, keepdims=True))
    return e / np.exp(x).sum(axis=axis, keepdims=True)
