"""The sum follows `axis`, but the maximum is always taken along the last axis. The values of one
slice are then shifted by different amounts, which changes its softmax."""

import numpy as np


def softmax(x, axis):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=axis, keepdims=True)
