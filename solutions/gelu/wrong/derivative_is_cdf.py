"""y is right, but dy is Φ(x) alone. Both factors of x · Φ(x) depend on x, so the product rule gives
a second term."""

import math

import numpy as np


def gelu(x):
    cdf = (1 + np.vectorize(math.erf)(x / np.sqrt(2))) / 2
    return x * cdf, cdf
