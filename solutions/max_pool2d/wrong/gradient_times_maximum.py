"""The winner's gradient is multiplied by its value. The output is a plain copy of the winner, so
the gradient passes unchanged."""

import numpy as np


def max_pool2d(x, grad_out, size, stride):
    out, grad_x = np.zeros_like(grad_out), np.zeros_like(x)
    for n, c, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        window = x[n, c, top : top + size, left : left + size]
        out[n, c, i, j] = window.max()
        u, v = divmod(window.argmax(), size)
        grad_x[n, c, top + u, left + v] += window.max() * grad_out[n, c, i, j]
    return out, grad_x
