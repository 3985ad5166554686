"""The output is as large as the image, as if that were padded with zeros. There is no padding
here, so the output shrinks."""

import numpy as np


def conv2d(x, W, b):
    x, W, b = np.array(x), np.array(W), np.array(b)
    N, _, height, width = x.shape
    C_out, _, KH, KW = W.shape
    x = np.pad(x, [(0, 0), (0, 0), (KH // 2, KH // 2), (KW // 2, KW // 2)])
    H_out, W_out = height, width
    out = np.zeros((N, C_out, H_out, W_out))
    for i in range(H_out):
        for j in range(W_out):
            patch = x[:, None, :, i : i + KH, j : j + KW]
            out[:, :, i, j] = (patch * W).sum(axis=(2, 3, 4)) + b
    return out
