"""The output is one row or column short for some sizes. The 1 in its size is added before the
division by the stride, and belongs after it."""

import numpy as np


def conv2d_strided(x, kernel, bias, stride, padding):
    N, _, H, W = x.shape
    C_out, _, KH, KW = kernel.shape
    padded = np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    H_out = (H + 2 * padding - KH + 1) // stride
    W_out = (W + 2 * padding - KW + 1) // stride
    out = np.zeros((N, C_out, H_out, W_out))
    for i, j in np.ndindex(H_out, W_out):
        top, left = i * stride, j * stride
        patch = padded[:, None, :, top : top + KH, left : left + KW]
        out[:, :, i, j] = (patch * kernel).sum(axis=(2, 3, 4)) + bias
    return out
