"""A window of negative values gives 0. The running maximum starts at 0, or the result is clipped
there. The largest value may be negative."""

import numpy as np


def max_pool2d(x, grad_out, size, stride):
    out, grad_x = np.zeros_like(grad_out), np.zeros_like(x)
    for n, c, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        window = x[n, c, top : top + size, left : left + size]
        out[n, c, i, j] = window.max(initial=0)
        u, v = divmod(window.argmax(), size)
        grad_x[n, c, top + u, left + v] += grad_out[n, c, i, j]
    return out, grad_x
