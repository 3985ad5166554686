"""The differences are summed before they are squared, so those of opposite signs cancel. Square
each one first."""

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test:
        distances = np.sqrt((X_train - point).sum(axis=1) ** 2)
        voters = y_train[distances.argsort()[:k]]
        winners.append(np.bincount(voters).argmax())
    return np.array(winners)
