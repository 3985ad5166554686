"""`base` has no effect: the angles always use 10000. Use the value that is given."""

import numpy as np


def rope(x, offset, base):
    _, T, D = x.shape
    frequencies = 10000 ** (-np.arange(0, D, 2) / D)
    angles = np.outer(offset + np.arange(T), frequencies)
    cos, sin = np.cos(angles), np.sin(angles)
    a, b = x[..., 0::2], x[..., 1::2]
    out = np.zeros_like(x)
    out[..., 0::2] = a * cos - b * sin
    out[..., 1::2] = a * sin + b * cos
    return out
