"""The output is one row and one column short. Its size counts the steps that the filter takes, but
not the place where it starts."""

import numpy as np


def conv2d_strided(x, kernel, bias, stride, padding):
    N, _, H, W = x.shape
    C_out, _, KH, KW = kernel.shape
    padded = np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    H_out = (H + 2 * padding - KH) // stride
    W_out = (W + 2 * padding - KW) // stride
    out = np.zeros((N, C_out, H_out, W_out))
    for i, j in np.ndindex(H_out, W_out):
        top, left = i * stride, j * stride
        patch = padded[:, None, :, top : top + KH, left : left + KW]
        out[:, :, i, j] = (patch * kernel).sum(axis=(2, 3, 4)) + bias
    return out
