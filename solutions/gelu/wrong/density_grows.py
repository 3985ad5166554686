"""y is right, but the density in dy grows away from 0, because its exponent is positive. The minus
sign is missing, or is squared away: (-x)**2 is not -(x**2)."""

import math

import numpy as np


def gelu(x):
    cdf = (1 + np.vectorize(math.erf)(x / np.sqrt(2))) / 2
    pdf = np.exp((-x) ** 2 / 2) / np.sqrt(2 * np.pi)
    return x * cdf, cdf + x * pdf
