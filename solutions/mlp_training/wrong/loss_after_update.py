"""The training is right, but each loss is that of the parameters after the step's update. Record it
before: the first loss belongs to the given parameters."""

import numpy as np


def mlp_training(X, y, W1, b1, W2, b2, learning_rate, steps):
    one_hot = np.eye(len(b2))[y]
    losses = np.zeros(steps)
    for step in range(steps):
        A = np.tanh(X @ W1 + b1)
        P = np.exp(A @ W2 + b2)
        P /= P.sum(axis=1, keepdims=True)
        dZ = (P - one_hot) / len(X)
        dU = (dZ @ W2.T) * (1 - A**2)
        W1 = W1 - learning_rate * X.T @ dU
        b1 = b1 - learning_rate * dU.sum(axis=0)
        W2 = W2 - learning_rate * A.T @ dZ
        b2 = b2 - learning_rate * dZ.sum(axis=0)
        P = np.exp(np.tanh(X @ W1 + b1) @ W2 + b2)
        P /= P.sum(axis=1, keepdims=True)
        losses[step] = -(one_hot * np.log(P)).sum() / len(X)
    return losses, W1, b1, W2, b2
