from itertools import product

import numpy as np


def conv2d(x, W, b):
    kernel_rows, kernel_columns = len(W[0][0]), len(W[0][0][0])
    rows, columns = len(x[0][0]) - kernel_rows + 1, len(x[0][0][0]) - kernel_columns + 1
    out = np.zeros((len(x), len(W), rows, columns))
    for n, o, i, j in product(*map(range, out.shape)):
        total = b[o]
        for c, u, v in product(range(len(x[0])), range(kernel_rows), range(kernel_columns)):
            total += x[n][c][i + u][j + v] * W[o][c][u][v]
        out[n, o, i, j] = total
    return out
