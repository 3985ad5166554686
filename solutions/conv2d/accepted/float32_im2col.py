import numpy as np


def conv2d(x, W, b):
    x, W, b = (np.array(values, dtype=np.float32) for values in (x, W, b))
    N, _, height, width = x.shape
    C_out, _, KH, KW = W.shape
    H_out, W_out = height - KH + 1, width - KW + 1
    patches = [x[:, :, i : i + KH, j : j + KW] for i in range(H_out) for j in range(W_out)]
    rows = np.stack(patches, axis=1).reshape(N, H_out, W_out, -1)
    return (rows @ W.reshape(C_out, -1).T + b).transpose(0, 3, 1, 2)
