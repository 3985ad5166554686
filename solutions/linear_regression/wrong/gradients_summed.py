"""Every step is N times too long: the gradients are summed over the samples. The loss is a mean, so
its gradients are too."""

import numpy as np


def linear_regression(X, y, learning_rate, steps):
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(steps):
        error = X @ w + b - y
        w -= learning_rate * 2 * X.T @ error
        b -= learning_rate * 2 * error.sum()
    return w, b
