import math

import numpy as np


def gelu(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    cdf = (1 + np.vectorize(math.erf)(x / np.sqrt(2))) / 2
    pdf = np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi)
    return x * cdf, cdf + x * pdf
