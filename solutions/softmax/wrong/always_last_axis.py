"""The softmax is always taken along the last axis, whatever `axis` says."""

import numpy as np


def softmax(x, axis):
    e = np.exp(x - x.max(axis=-1, keepdims=True))
    return e / e.sum(axis=-1, keepdims=True)
