"""The nearest point always decides, whatever k is. Either only one neighbour is taken, or the votes
are weighted or counted so that the others cannot win."""

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test:
        distances = np.sqrt(((X_train - point) ** 2).sum(axis=1))
        voters = y_train[distances.argsort()[:1]]
        winners.append(np.bincount(voters).argmax())
    return np.array(winners)
