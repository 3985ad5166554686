"""Each gate takes every fourth column of z, as a step of 4 or a reshape to (H, 4) does. Each is one
block of H consecutive columns."""

import numpy as np


def sigmoid(u):
    return 1 / (1 + np.exp(-u))


def lstm(x, h0, c0, W_x, W_h, b):
    h, c, outputs = h0, c0, []
    for t in range(x.shape[1]):
        z = x[:, t] @ W_x + h @ W_h + b
        i, f, g, o = (z[:, k::4] for k in range(4))
        c = sigmoid(f) * c + sigmoid(i) * np.tanh(g)
        h = sigmoid(o) * np.tanh(c)
        outputs.append(h)
    return np.stack(outputs, axis=1), h, c
