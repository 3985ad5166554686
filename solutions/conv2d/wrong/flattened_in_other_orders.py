"""A patch and a filter are flattened in different orders, the patch with its channels last, so
the wrong pairs are multiplied."""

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
            out[:, :, i, j] = (np.moveaxis(patch, 2, 4).reshape(patch.shape) * W).sum(
                axis=(2, 3, 4)
            ) + b
    return out
