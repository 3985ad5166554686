"""Logits far from 0 give NaN, because exp gets them as they are and overflows or underflows.
Shifting a whole slice does not change its softmax: shift it to where exp is safe, and make sure
that the shifted values are the ones you use."""

import numpy as np


def softmax(x, axis):
    e = np.exp(x)
    return e / e.sum(axis=axis, keepdims=True)
