"""The intercept's gradient is half what it should be. The 2 from differentiating the square belongs
in both gradients."""

import numpy as np


def linear_regression(X, y, learning_rate, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        error = X @ w + b - y
        w -= learning_rate * 2 * X.T @ error / N
        b -= learning_rate * error.mean()
    return w, b
