"""Every step repeats the first one. The errors or the gradients are worked out only at the starting
values, but they change whenever w and b do."""

import numpy as np


def linear_regression(X, y, learning_rate, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    error = X @ w + b - y
    for _ in range(steps):
        w -= learning_rate * 2 * X.T @ error / N
        b -= learning_rate * 2 * error.mean()
    return w, b
