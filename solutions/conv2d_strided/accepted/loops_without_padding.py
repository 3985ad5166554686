import numpy as np


def conv2d_strided(x, kernel, bias, stride, padding):
    N, _, H, W = x.shape
    C_out, _, KH, KW = kernel.shape
    tops = range(-padding, H + padding - KH + 1, stride)
    lefts = range(-padding, W + padding - KW + 1, stride)
    out = np.zeros((N, len(tops), len(lefts), C_out)) + bias
    for i, j, u, v in np.ndindex(len(tops), len(lefts), KH, KW):
        row, column = tops[i] + u, lefts[j] + v
        if 0 <= row < H and 0 <= column < W:
            out[:, i, j] += x[:, :, row, column] @ kernel[:, :, u, v].T
    return out.transpose(0, 3, 1, 2)
