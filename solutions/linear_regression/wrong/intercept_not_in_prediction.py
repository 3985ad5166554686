"""The intercept is updated, but the errors are worked out without it. The prediction is X @ w +
b."""

import numpy as np


def linear_regression(X, y, learning_rate, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        error = X @ w - y
        w -= learning_rate * 2 * X.T @ error / N
        b -= learning_rate * 2 * error.mean()
    return w, b
