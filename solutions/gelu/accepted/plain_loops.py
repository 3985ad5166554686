from statistics import NormalDist

import numpy as np


def gelu(x):
    normal = NormalDist()
    y, dy = np.zeros(x.shape), np.zeros(x.shape)
    for index, value in np.ndenumerate(x):
        y[index] = value * normal.cdf(value)
        dy[index] = normal.cdf(value) + value * normal.pdf(value)
    return y, dy
