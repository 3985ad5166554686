"""y is right, but dy is Φ(x) + φ(x). In the product rule, the derivative of each factor is
multiplied by the other factor."""

import math

import numpy as np


def gelu(x):
    cdf = (1 + np.vectorize(math.erf)(x / np.sqrt(2))) / 2
    pdf = np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi)
    return x * cdf, cdf + pdf
