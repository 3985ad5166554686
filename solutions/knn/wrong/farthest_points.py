"""The k farthest points vote, not the nearest. Check the direction of the sort, the end that you
slice, and the sign of the distances."""

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test:
        distances = np.sqrt(((X_train - point) ** 2).sum(axis=1))
        voters = y_train[distances.argsort()[-k:]]
        winners.append(np.bincount(voters).argmax())
    return np.array(winners)
