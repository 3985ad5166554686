"""Each step goes uphill, so the loss grows. The gradient is added, or the error is taken as target
minus prediction without a minus sign to make up for it."""

import numpy as np


def linear_regression(X, y, learning_rate, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        error = y - (X @ w + b)
        w -= learning_rate * 2 * X.T @ error / N
        b -= learning_rate * 2 * error.mean()
    return w, b
