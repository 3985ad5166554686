import math

import numpy as np


def softmax(x, axis):
    axis %= x.ndim
    out = np.zeros(x.shape)
    for index, value in np.ndenumerate(x):
        others = [x[(*index[:axis], j, *index[axis + 1 :])] for j in range(x.shape[axis])]
        top = max(others)
        out[index] = math.exp(value - top) / sum(math.exp(other - top) for other in others)
    return out
