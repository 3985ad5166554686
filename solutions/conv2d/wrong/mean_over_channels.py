"""The input channels are averaged. They should be summed."""

import numpy as np


def conv2d(x, W, b):
    x, W = np.array(x), np.array(W)
    N, _, height, width = x.shape
    C_out, _, KH, KW = W.shape
    out = np.zeros((N, C_out, height - KH + 1, width - KW + 1))
    for n, o, i, j in np.ndindex(out.shape):
        out[n, o, i, j] = np.sum(x[n, :, i : i + KH, j : j + KW] * W[o]) / len(x[n]) + b[o]
    return out
