"""A whole array is given to something that takes one number, such as math.erf, math.exp or float.
Apply it to each element, or use NumPy's version where there is one."""

import math

import numpy as np


def gelu(x):
    cdf = (1 + math.erf(x / np.sqrt(2))) / 2
    pdf = np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi)
    return x * cdf, cdf + x * pdf
