"""The penalty pushes the weights away from 0, where it should pull them in. Check its sign, and the
brackets around the gradient."""

import numpy as np


def logistic_regression(X, y, learning_rate, l2, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        p = 1 / (1 + np.exp(-(X @ w + b)))
        error = p - y
        w -= learning_rate * (X.T @ error / N - l2 * w)
        b -= learning_rate * error.mean()
    return w, b
