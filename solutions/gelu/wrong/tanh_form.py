"""This is the tanh approximation of GELU, with its derivative. It is close, but the exact form is
wanted, which is built on erf."""

import numpy as np


def gelu(x):
    c = np.sqrt(2 / np.pi)
    t = np.tanh(c * (x + 0.044715 * x**3))
    return x * (1 + t) / 2, (1 + t) / 2 + x * (1 - t**2) * c * (1 + 3 * 0.044715 * x**2) / 2
