"""The result is that of l2 = 0. The penalty never reaches the update: adding it to the loss does
nothing unless its derivative is in the gradient of w."""

import numpy as np


def logistic_regression(X, y, learning_rate, l2, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        p = 1 / (1 + np.exp(-(X @ w + b)))
        error = p - y
        w -= learning_rate * (X.T @ error / N)
        b -= learning_rate * error.mean()
    return w, b
