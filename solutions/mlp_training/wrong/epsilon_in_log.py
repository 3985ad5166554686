"""The loss is too low where the right class has a tiny probability: a small constant is added
inside the logarithm. Take the logarithm of the probability as it is."""

import numpy as np


def mlp_training(X, y, W1, b1, W2, b2, learning_rate, steps):
    one_hot = np.eye(len(b2))[y]  # (N, C)
    losses = np.zeros(steps)
    for step in range(steps):
        A = np.tanh(X @ W1 + b1)  # (N, H)
        Z = A @ W2 + b2  # (N, C)
        log_P = Z - np.logaddexp.reduce(Z, axis=1, keepdims=True)
        losses[step] = -(one_hot * np.log(np.exp(log_P) + 1e-7)).sum(axis=1).mean()

        dZ = (np.exp(log_P) - one_hot) / len(X)
        dU = (dZ @ W2.T) * (1 - A**2)  # at the input of tanh
        W1 = W1 - learning_rate * X.T @ dU
        b1 = b1 - learning_rate * dU.sum(axis=0)
        W2 = W2 - learning_rate * A.T @ dZ
        b2 = b2 - learning_rate * dZ.sum(axis=0)
    return losses, W1, b1, W2, b2
