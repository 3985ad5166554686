"""The cross-entropy's gradients are N times too large: they are summed over the samples, where the
mean is wanted."""

import numpy as np


def logistic_regression(X, y, learning_rate, l2, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        p = 1 / (1 + np.exp(-(X @ w + b)))
        error = p - y
        w -= learning_rate * (X.T @ error + l2 * w)
        b -= learning_rate * error.sum()
    return w, b
