"""The filter jumps by its own size, as in pooling. It moves one step at a time."""

import numpy as np


def conv2d(x, W, b):
    x, W = np.array(x), np.array(W)
    N, _, height, width = x.shape
    C_out, _, KH, KW = W.shape
    out = np.zeros((N, C_out, height // KH, width // KW))
    for n, o, i, j in np.ndindex(out.shape):
        out[n, o, i, j] = (
            np.sum(x[n, :, i * KH : (i + 1) * KH, j * KW : (j + 1) * KW] * W[o]) + b[o]
        )
    return out
