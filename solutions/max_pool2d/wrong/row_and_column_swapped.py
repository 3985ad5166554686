"""The gradient goes to the winner's mirror image within its window: row and column are swapped. Of
a flat index, the quotient is the row and the remainder the column."""

import numpy as np


def max_pool2d(x, grad_out, size, stride):
    out, grad_x = np.zeros_like(grad_out), np.zeros_like(x)
    for n, c, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        window = x[n, c, top : top + size, left : left + size]
        out[n, c, i, j] = window.max()
        v, u = divmod(window.argmax(), size)
        grad_x[n, c, top + u, left + v] += grad_out[n, c, i, j]
    return out, grad_x
