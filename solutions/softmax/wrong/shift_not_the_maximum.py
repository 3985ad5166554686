"""A slice that holds both very high and very low logits gives NaN. What is subtracted, such as the
mean or the minimum, still leaves an exponent that overflows. No exponent should be above 0."""

import numpy as np


def softmax(x, axis):
    e = np.exp(x - x.mean(axis=axis, keepdims=True))
    return e / e.sum(axis=axis, keepdims=True)
