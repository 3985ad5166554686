"""NumPy has no erf. The standard library's math module has one, which takes one number at a
time."""

import numpy as np


def gelu(x):
    cdf = (1 + np.erf(x / np.sqrt(2))) / 2
    pdf = np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi)
    return x * cdf, cdf + x * pdf
