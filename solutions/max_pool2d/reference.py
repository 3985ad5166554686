import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def max_pool2d(x, grad_out, size, stride):
    windows = sliding_window_view(x, (size, size), axis=(2, 3))[:, :, ::stride, ::stride]
    flat = windows.reshape(*grad_out.shape, -1)  # (N, C, H_out, W_out, size * size)
    u, v = np.divmod(flat.argmax(axis=-1), size)  # argmax takes the first of equal values
    n, c, i, j = np.indices(grad_out.shape)
    winners = n, c, i * stride + u, j * stride + v
    grad_x = np.zeros_like(x)
    np.add.at(grad_x, winners, grad_out)  # += would count a repeated winner once
    return x[winners], grad_x
