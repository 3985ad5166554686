"""Both sine terms are added, which is no rotation: it changes the pair's length. The first member's
sine term is subtracted."""

import numpy as np


def rope(x, offset, base):
    _, T, D = x.shape
    frequencies = base ** (-np.arange(0, D, 2) / D)
    angles = np.outer(offset + np.arange(T), frequencies)
    cos, sin = np.cos(angles), np.sin(angles)
    a, b = x[..., 0::2], x[..., 1::2]
    out = np.zeros_like(x)
    out[..., 0::2] = a * cos + b * sin
    out[..., 1::2] = a * sin + b * cos
    return out
