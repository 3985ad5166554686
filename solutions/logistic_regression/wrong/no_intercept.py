"""The intercept stays at 0. It is never updated, or its new value is thrown away. It is spared the
penalty, but still learns from the errors."""

import numpy as np


def logistic_regression(X, y, learning_rate, l2, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        p = 1 / (1 + np.exp(-(X @ w + b)))
        error = p - y
        w -= learning_rate * (X.T @ error / N + l2 * w)
    return w, b
