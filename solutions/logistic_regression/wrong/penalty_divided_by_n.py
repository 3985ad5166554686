"""The penalty is N times too weak. Only the cross-entropy is a mean over the samples: the penalty
stands outside that division."""

import numpy as np


def logistic_regression(X, y, learning_rate, l2, steps):
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        p = 1 / (1 + np.exp(-(X @ w + b)))
        error = p - y
        w -= learning_rate * (X.T @ error + l2 * w) / N
        b -= learning_rate * error.mean()
    return w, b
