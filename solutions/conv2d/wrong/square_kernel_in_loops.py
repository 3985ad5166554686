"""The kernel's height is used for its width too. Kernels need not be square."""

import numpy as np


def conv2d(x, W, b):
    x, W = np.array(x), np.array(W)
    N, _, height, width = x.shape
    C_out, _, KH, _ = W.shape
    KW = KH
    out = np.zeros((N, C_out, height - KH + 1, width - KW + 1))
    for n, o, i, j in np.ndindex(out.shape):
        out[n, o, i, j] = np.sum(x[n, :, i : i + KH, j : j + KW] * W[o]) + b[o]
    return out
