"""The intercept stays at 0. It is never updated, or its new value is thrown away. It has a gradient
of its own."""

import numpy as np


def linear_regression(X, y, learning_rate, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        error = X @ w + b - y
        w -= learning_rate * 2 * X.T @ error / N
    return w, b
