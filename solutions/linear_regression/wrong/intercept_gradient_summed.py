"""The gradient of b is N times too large, while that of w is right. It is summed over the samples,
where the mean is wanted."""

import numpy as np


def linear_regression(X, y, learning_rate, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        error = X @ w + b - y
        w -= learning_rate * 2 * X.T @ error / N
        b -= learning_rate * 2 * error.sum()
    return w, b
