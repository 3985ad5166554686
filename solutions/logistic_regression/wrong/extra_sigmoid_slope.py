"""The errors are multiplied by p · (1 - p). That is the sigmoid's derivative, but the
cross-entropy's derivative cancels it, so it should not appear."""

import numpy as np


def logistic_regression(X, y, learning_rate, l2, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        p = 1 / (1 + np.exp(-(X @ w + b)))
        error = (p - y) * p * (1 - p)
        w -= learning_rate * (X.T @ error / N + l2 * w)
        b -= learning_rate * error.mean()
    return w, b
