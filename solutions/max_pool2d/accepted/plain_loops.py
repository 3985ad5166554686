from itertools import product

import numpy as np


def max_pool2d(x, grad_out, size, stride):
    out, grad_x = np.zeros(grad_out.shape), np.zeros(x.shape)
    for n, c, i, j in np.ndindex(out.shape):
        rows, columns = (range(k * stride, k * stride + size) for k in (i, j))
        winner = max(product([n], [c], rows, columns), key=x.item)
        out[n, c, i, j] = x[winner]
        grad_x[winner] += grad_out[n, c, i, j]
    return out, grad_x
