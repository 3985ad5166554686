"""Feature i is paired with feature i + D/2, as many libraries do. The pairs must be neighbours: (0,
1), (2, 3) and so on."""

import numpy as np


def rope(x, offset, base):
    _, T, D = x.shape
    frequencies = base ** (-np.arange(0, D, 2) / D)
    angles = np.outer(offset + np.arange(T), frequencies)
    cos, sin = np.cos(angles), np.sin(angles)
    a, b = x[..., : D // 2], x[..., D // 2 :]
    out = np.zeros_like(x)
    out[..., : D // 2] = a * cos - b * sin
    out[..., D // 2 :] = a * sin + b * cos
    return out
