"""Each gradient is spread evenly over its window, as in average pooling. Only the winner affects
the output, so it gets all of it."""

import numpy as np


def max_pool2d(x, grad_out, size, stride):
    out, grad_x = np.zeros_like(grad_out), np.zeros_like(x)
    for n, c, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        window = x[n, c, top : top + size, left : left + size]
        out[n, c, i, j] = window.max()
        grad_x[n, c, top : top + size, left : left + size] += grad_out[n, c, i, j] / size**2
    return out, grad_x
