import numpy as np


def logistic_regression(X, y, learning_rate, l2, steps):
    signed = (np.column_stack([X, np.ones(len(X))]) * (2 * y - 1)[:, None]).astype(np.float32)
    decay = np.array([1 - learning_rate * l2] * X.shape[1] + [1], dtype=np.float32)
    theta = np.zeros_like(decay)
    for _ in range(steps):
        doubt = (1 - np.tanh(signed @ theta / 2)) / 2
        theta = decay * theta + learning_rate * (doubt @ signed) / len(X)
    return theta[:-1], theta[-1]
