"""Only the first image is worked on, and the outputs of the others stay zero. Look for a return
inside the loop over the batch, or a fixed index."""

import numpy as np


def conv2d(x, W, b):
    x, W = np.array(x), np.array(W)
    N, _, height, width = x.shape
    C_out, _, KH, KW = W.shape
    out = np.zeros((N, C_out, height - KH + 1, width - KW + 1))
    for n, o, i, j in np.ndindex(out[:1].shape):
        out[n, o, i, j] = np.sum(x[n, :, i : i + KH, j : j + KW] * W[o]) + b[o]
    return out
