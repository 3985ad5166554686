"""The second member of each pair is worked out from the first one after that was rotated. Both need
the old values. A slice is a view, so it changes when its array is written to."""

import numpy as np


def rope(x, offset, base):
    _, T, D = x.shape
    frequencies = base ** (-np.arange(0, D, 2) / D)
    angles = np.outer(offset + np.arange(T), frequencies)
    cos, sin = np.cos(angles), np.sin(angles)
    a, b = x[..., 0::2], x[..., 1::2]
    x[..., 0::2] = a * cos - b * sin
    x[..., 1::2] = a * sin + b * cos
    return x
