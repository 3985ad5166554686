"""Every position is one too high. The first row is at position `offset` itself, so with offset 0 it
is not rotated."""

import numpy as np


def rope(x, offset, base):
    _, T, D = x.shape
    frequencies = base ** (-np.arange(0, D, 2) / D)
    angles = np.outer(offset + np.arange(1, T + 1), frequencies)
    cos, sin = np.cos(angles), np.sin(angles)
    a, b = x[..., 0::2], x[..., 1::2]
    out = np.zeros_like(x)
    out[..., 0::2] = a * cos - b * sin
    out[..., 1::2] = a * sin + b * cos
    return out
