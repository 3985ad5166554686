"""Neighbours are chosen by the sum of the absolute differences, the Manhattan distance. For the
Euclidean one, square the differences and sum them before any root is taken."""

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test:
        distances = np.abs(X_train - point).sum(axis=1)
        voters = y_train[distances.argsort()[:k]]
        winners.append(np.bincount(voters).argmax())
    return np.array(winners)
