"""The intercept enters the score with the wrong sign. The minus in the sigmoid's exponent applies
to the whole score: check the brackets."""

import numpy as np


def logistic_regression(X, y, learning_rate, l2, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        p = 1 / (1 + np.exp(-X @ w + b))
        error = p - y
        w -= learning_rate * (X.T @ error / N + l2 * w)
        b -= learning_rate * error.mean()
    return w, b
