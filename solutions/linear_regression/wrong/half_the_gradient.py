"""Every step is half as long as it should be. This loss has no factor of ½, so the 2 from
differentiating the square stays in both gradients."""

import numpy as np


def linear_regression(X, y, learning_rate, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        error = X @ w + b - y
        w -= learning_rate * X.T @ error / N
        b -= learning_rate * error.mean()
    return w, b
