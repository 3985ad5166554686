"""The labels are compared with the raw scores, as in linear regression. The scores must go through
the sigmoid first."""

import numpy as np


def logistic_regression(X, y, learning_rate, l2, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        p = X @ w + b
        error = p - y
        w -= learning_rate * (X.T @ error / N + l2 * w)
        b -= learning_rate * error.mean()
    return w, b
