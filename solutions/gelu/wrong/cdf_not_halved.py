"""Φ runs from 0 to 2, so y is twice what it should be. 1 + erf must be halved."""

import math

import numpy as np


def gelu(x):
    cdf = 1 + np.vectorize(math.erf)(x / np.sqrt(2))
    pdf = np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi)
    return x * cdf, cdf + x * pdf
