"""The input and forget gates have changed places, where z is cut or where c is updated. The first
block scales the candidate, and the second the old cell state."""

import numpy as np


def sigmoid(u):
    return 1 / (1 + np.exp(-u))


def lstm(x, h0, c0, W_x, W_h, b):
    h, c, outputs = h0, c0, []
    for t in range(x.shape[1]):
        z = x[:, t] @ W_x + h @ W_h + b
        f, i, g, o = np.split(z, 4, axis=1)
        c = sigmoid(f) * c + sigmoid(i) * np.tanh(g)
        h = sigmoid(o) * np.tanh(c)
        outputs.append(h)
    return np.stack(outputs, axis=1), h, c
