"""A slice that lies far below the rest of the array gives NaN. One maximum is subtracted from
everything, so all of that slice's exponentials underflow to 0. Each slice needs its own maximum."""

import numpy as np


def softmax(x, axis):
    e = np.exp(x - x.max())
    return e / e.sum(axis=axis, keepdims=True)
