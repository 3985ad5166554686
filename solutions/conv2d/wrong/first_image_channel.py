"""Every channel of a filter is applied to the image's first channel. Each goes with its own."""

import numpy as np


def conv2d(x, W, b):
    x, W = np.array(x), np.array(W)
    N, _, height, width = x.shape
    C_out, _, KH, KW = W.shape
    out = np.zeros((N, C_out, height - KH + 1, width - KW + 1))
    for n, o, i, j in np.ndindex(out.shape):
        out[n, o, i, j] = np.sum(x[n, 0, i : i + KH, j : j + KW] * W[o]) + b[o]
    return out
