"""Of tied pixels, the last one gets the gradient. An equal value replaces the best so far, or the
last of a sorted order is taken. The first in reading order must win."""

import numpy as np


def max_pool2d(x, grad_out, size, stride):
    out, grad_x = np.zeros_like(grad_out), np.zeros_like(x)
    for n, c, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        window = x[n, c, top : top + size, left : left + size]
        out[n, c, i, j] = window.max()
        u, v = divmod(window.size - 1 - window.ravel()[::-1].argmax(), size)
        grad_x[n, c, top + u, left + v] += grad_out[n, c, i, j]
    return out, grad_x
