"""The result is that of one step too few. Check the range of the loop, and that you return the
values from after the last update."""

import numpy as np


def linear_regression(X, y, learning_rate, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(1, steps):
        error = X @ w + b - y
        w -= learning_rate * 2 * X.T @ error / N
        b -= learning_rate * 2 * error.mean()
    return w, b
