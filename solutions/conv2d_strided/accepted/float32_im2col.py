import numpy as np


def conv2d_strided(x, kernel, bias, stride, padding):
    N, C_in, H, W = x.shape
    C_out, _, KH, KW = kernel.shape
    padded = np.zeros((N, C_in, H + 2 * padding, W + 2 * padding), np.float32)
    padded[:, :, padding : padding + H, padding : padding + W] = x
    rows = np.arange(padded.shape[2] - KH + 1)[::stride, None] + np.arange(KH)
    columns = np.arange(padded.shape[3] - KW + 1)[::stride, None] + np.arange(KW)
    patches = padded[:, :, rows.T[:, None, :, None], columns.T[:, None]]
    out = np.float32(kernel).reshape(C_out, -1) @ patches.reshape(N, C_in * KH * KW, -1)
    return (out + np.float32(bias)[:, None]).reshape(N, C_out, len(rows), len(columns))
