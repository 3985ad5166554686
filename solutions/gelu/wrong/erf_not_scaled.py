"""Φ rises too steeply: erf is given x itself, where it should get x divided by √2."""

import math

import numpy as np


def gelu(x):
    cdf = (1 + np.vectorize(math.erf)(x)) / 2
    pdf = np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi)
    return x * cdf, cdf + x * pdf
