import numpy as np


def lstm(x, h0, c0, W_x, W_h, b):
    x, h, c, W_x, W_h, b = (array.astype(np.float32) for array in (x, h0, c0, W_x, W_h, b))
    N, T, _ = x.shape
    W = np.concatenate([W_x, W_h])
    outputs = np.zeros((N, T, len(W_h)), np.float32)
    for t in range(T):
        z = (np.hstack([x[:, t], h]) @ W + b).reshape(N, 4, -1)
        gates = (1 + np.tanh(z / 2)) / 2  # the sigmoid
        c *= gates[:, 1]
        c += gates[:, 0] * np.tanh(z[:, 2])
        outputs[:, t] = h = gates[:, 3] * np.tanh(c)
    return outputs, h, c
