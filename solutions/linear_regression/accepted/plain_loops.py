import numpy as np


def linear_regression(X, y, learning_rate, steps):
    rows, targets = X.tolist(), y.tolist()
    w, b = [0.0] * len(rows[0]), 0.0
    for _ in range(steps):
        errors = [sum(x * v for x, v in zip(row, w)) + b - t for row, t in zip(rows, targets)]
        for row, error in zip(rows, errors):
            share = 2 * learning_rate * error / len(rows)
            for j, x in enumerate(row):
                w[j] -= share * x
            b -= share
    return np.array(w), b
