"""y is right, but the term of dy that holds the density has the wrong sign. The product rule adds
its two terms, and φ is positive."""

import math

import numpy as np


def gelu(x):
    cdf = (1 + np.vectorize(math.erf)(x / np.sqrt(2))) / 2
    pdf = np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi)
    return x * cdf, cdf - x * pdf
