import math

import numpy as np


def gelu(x):
    x = x.astype(np.float32)
    cdf = np.vectorize(math.erfc, otypes=[np.float32])(-x * 0.5**0.5) * 0.5
    return x * cdf, cdf + x * np.exp(-0.5 * x * x) * math.tau**-0.5
