import math

import numpy as np


def gate(u):
    return math.exp(u) / (1 + math.exp(u))


def lstm(x, h0, c0, W_x, W_h, b):
    columns = np.vstack([W_x, W_h, b]).T.tolist()
    H = h0.shape[1]
    outputs, hidden, cells = [], h0.tolist(), c0.tolist()
    for sequence, h, c in zip(x.tolist(), hidden, cells):
        outputs.append([])
        for features in sequence:
            seen = [*features, *h, 1.0]
            z = [sum(a * w for a, w in zip(seen, column)) for column in columns]
            for unit in range(H):
                i, f, g, o = z[unit::H]
                c[unit] = gate(f) * c[unit] + gate(i) * math.tanh(g)
                h[unit] = gate(o) * math.tanh(c[unit])
            outputs[-1].append(list(h))
    return np.array(outputs), np.array(hidden), np.array(cells)
