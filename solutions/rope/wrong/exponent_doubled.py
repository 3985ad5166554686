"""The frequencies fall too fast: the exponent is -4i/D for pair i, not -2i/D. An index that already
steps by 2 is doubled again, or the divisor is D/2."""

import numpy as np


def rope(x, offset, base):
    _, T, D = x.shape
    frequencies = base ** (-2 * np.arange(0, D, 2) / D)
    angles = np.outer(offset + np.arange(T), frequencies)
    cos, sin = np.cos(angles), np.sin(angles)
    a, b = x[..., 0::2], x[..., 1::2]
    out = np.zeros_like(x)
    out[..., 0::2] = a * cos - b * sin
    out[..., 1::2] = a * sin + b * cos
    return out
