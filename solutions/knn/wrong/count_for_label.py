"""The result is the number of votes that the winner got, not its label."""

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test:
        distances = np.sqrt(((X_train - point) ** 2).sum(axis=1))
        voters = y_train[distances.argsort()[:k]]
        winners.append(np.bincount(voters).max())
    return np.array(winners)
