"""The output's size is worked out as if there were no padding, so rows and columns are missing at
its end. Use the size of the padded image."""

import numpy as np


def conv2d_strided(x, kernel, bias, stride, padding):
    N, _, H, W = x.shape
    C_out, _, KH, KW = kernel.shape
    padded = np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    H_out = (H - KH) // stride + 1
    W_out = (W - KW) // stride + 1
    out = np.zeros((N, C_out, H_out, W_out))
    for i, j in np.ndindex(H_out, W_out):
        top, left = i * stride, j * stride
        patch = padded[:, None, :, top : top + KH, left : left + KW]
        out[:, :, i, j] = (patch * kernel).sum(axis=(2, 3, 4)) + bias
    return out
