"""y is right, but the density in dy is about 2.5 times too large: it is not divided by √(2π)."""

import math

import numpy as np


def gelu(x):
    cdf = (1 + np.vectorize(math.erf)(x / np.sqrt(2))) / 2
    pdf = np.exp(-(x**2) / 2)
    return x * cdf, cdf + x * pdf
