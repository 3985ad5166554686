"""Every filter gets the sum of all the biases. Each has its own."""

import numpy as np


def conv2d(x, W, b):
    x, W, b = np.array(x), np.array(W), np.array(b)
    N, _, height, width = x.shape
    C_out, _, KH, KW = W.shape
    H_out, W_out = height - KH + 1, width - KW + 1
    out = np.zeros((N, C_out, H_out, W_out))
    for i in range(H_out):
        for j in range(W_out):
            patch = x[:, None, :, i : i + KH, j : j + KW]
            out[:, :, i, j] = (patch * W).sum(axis=(2, 3, 4)) + b.sum()
    return out
