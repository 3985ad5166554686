"""The gradient of b is worked out after w has changed. Take both gradients from the same errors,
and only then update."""

import numpy as np


def linear_regression(X, y, learning_rate, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        error = X @ w + b - y
        w -= learning_rate * 2 * X.T @ error / N
        b -= learning_rate * 2 * (X @ w + b - y).mean()
    return w, b
