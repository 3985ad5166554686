"""The pairs are rotated rightly, but the output has all their first members, then all their second
members. Each pair must go back to the two places that it came from."""

import numpy as np


def rope(x, offset, base):
    _, T, D = x.shape
    frequencies = base ** (-np.arange(0, D, 2) / D)
    angles = np.outer(offset + np.arange(T), frequencies)
    cos, sin = np.cos(angles), np.sin(angles)
    a, b = x[..., 0::2], x[..., 1::2]
    return np.concatenate([a * cos - b * sin, a * sin + b * cos], axis=-1)
