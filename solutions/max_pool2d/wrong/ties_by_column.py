"""Of tied pixels, the leftmost wins even when another lies higher: the window is searched column by
column. Reading order goes row by row."""

import numpy as np


def max_pool2d(x, grad_out, size, stride):
    out, grad_x = np.zeros_like(grad_out), np.zeros_like(x)
    for n, c, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        window = x[n, c, top : top + size, left : left + size]
        out[n, c, i, j] = window.max()
        v, u = divmod(window.T.argmax(), size)
        grad_x[n, c, top + u, left + v] += grad_out[n, c, i, j]
    return out, grad_x
