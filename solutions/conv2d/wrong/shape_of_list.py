"""`.shape` is asked of a list, and only arrays have it. x, W and b arrive as nested lists:
convert each with np.asarray first, and likewise any list that you build yourself."""

import numpy as np


def conv2d(x, W, b):
    N, _, height, width = x.shape
    C_out, _, KH, KW = W.shape
    H_out, W_out = height - KH + 1, width - KW + 1
    out = np.zeros((N, C_out, H_out, W_out))
    for i in range(H_out):
        for j in range(W_out):
            patch = x[:, None, :, i : i + KH, j : j + KW]
            out[:, :, i, j] = (patch * W).sum(axis=(2, 3, 4)) + b
    return out
