"""`.shape` is asked of an integer. Most likely the image's width was put in the name `W`, which
overwrites the filters."""

import numpy as np


def conv2d(x, W, b):
    x, W = np.array(x), np.array(W)
    N, _, height, W = x.shape
    C_out, _, KH, KW = W.shape
    out = np.zeros((N, C_out, height - KH + 1, W - KW + 1))
    for n, o, i, j in np.ndindex(out.shape):
        out[n, o, i, j] = np.sum(x[n, :, i : i + KH, j : j + KW] * W[o]) + b[o]
    return out
