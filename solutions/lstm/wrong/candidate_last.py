"""The blocks are read in the order i, f, o, g. The candidate must be the third, and the output gate
the last."""

import numpy as np


def sigmoid(u):
    return 1 / (1 + np.exp(-u))


def lstm(x, h0, c0, W_x, W_h, b):
    h, c, outputs = h0, c0, []
    for t in range(x.shape[1]):
        z = x[:, t] @ W_x + h @ W_h + b
        i, f, o, g = np.split(z, 4, axis=1)
        c = sigmoid(f) * c + sigmoid(i) * np.tanh(g)
        h = sigmoid(o) * np.tanh(c)
        outputs.append(h)
    return np.stack(outputs, axis=1), h, c
