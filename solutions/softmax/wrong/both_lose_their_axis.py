"""Neither the maxima nor the sums line up with their slices unless the axis is the first. Both drop
their axis, and broadcasting then matches shapes from the right. Keep that axis, at length 1."""

import numpy as np


def softmax(x, axis):
    e = np.exp(x - x.max(axis=axis))
    return e / e.sum(axis=axis)
