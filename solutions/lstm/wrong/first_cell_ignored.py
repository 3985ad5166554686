"""The cell state starts at zero, and should start at c0."""

import numpy as np


def sigmoid(u):
    return 1 / (1 + np.exp(-u))


def lstm(x, h0, c0, W_x, W_h, b):
    from_input = x @ W_x + b  # (N, T, 4H), for all steps at once
    h, c, outputs = h0, np.zeros_like(c0), []
    for t in range(x.shape[1]):
        i, f, g, o = np.split(from_input[:, t] + h @ W_h, 4, axis=1)
        c = sigmoid(f) * c + sigmoid(i) * np.tanh(g)
        h = sigmoid(o) * np.tanh(c)
        outputs.append(h)
    return np.stack(outputs, axis=1), h, c
