"""With a padding of 0, the image is copied into an empty slice: one that ends at -0 ends at the
start. Count the slice's end from the start of the axis."""

import numpy as np


def conv2d_strided(x, kernel, bias, stride, padding):
    N, _, H, W = x.shape
    C_out, _, KH, KW = kernel.shape
    padded = np.zeros((N, x.shape[1], H + 2 * padding, W + 2 * padding))
    padded[:, :, padding:-padding, padding:-padding] = x
    H_out = (H + 2 * padding - KH) // stride + 1
    W_out = (W + 2 * padding - KW) // stride + 1
    out = np.zeros((N, C_out, H_out, W_out))
    for i, j in np.ndindex(H_out, W_out):
        top, left = i * stride, j * stride
        patch = padded[:, None, :, top : top + KH, left : left + KW]
        out[:, :, i, j] = (patch * kernel).sum(axis=(2, 3, 4)) + bias
    return out
