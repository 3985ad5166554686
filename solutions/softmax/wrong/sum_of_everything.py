"""The exponentials are divided by their total over the whole array. Each slice must be divided by
its own sum."""

import numpy as np


def softmax(x, axis):
    e = np.exp(x - x.max(axis=axis, keepdims=True))
    return e / e.sum()
