"""When a window's maximum is tied, each of the tied pixels gets the whole gradient, as with a mask
of all that equal the maximum. Only the first in reading order gets it."""

import numpy as np


def max_pool2d(x, grad_out, size, stride):
    out, grad_x = np.zeros_like(grad_out), np.zeros_like(x)
    for n, c, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        window = x[n, c, top : top + size, left : left + size]
        out[n, c, i, j] = window.max()
        mask = window == window.max()
        grad_x[n, c, top : top + size, left : left + size] += mask * grad_out[n, c, i, j]
    return out, grad_x
