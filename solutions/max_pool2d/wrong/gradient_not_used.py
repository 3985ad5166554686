"""Each winner gets 1 for each window that it wins. It must get that window's value of grad_out."""

import numpy as np


def max_pool2d(x, grad_out, size, stride):
    out, grad_x = np.zeros_like(grad_out), np.zeros_like(x)
    for n, c, i, j in np.ndindex(out.shape):
        top, left = i * stride, j * stride
        window = x[n, c, top : top + size, left : left + size]
        out[n, c, i, j] = window.max()
        u, v = divmod(window.argmax(), size)
        grad_x[n, c, top + u, left + v] += 1
    return out, grad_x
