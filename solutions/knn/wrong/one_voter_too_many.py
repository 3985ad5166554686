"""k + 1 neighbours vote. Check where the slice or the loop ends."""

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test:
        distances = np.sqrt(((X_train - point) ** 2).sum(axis=1))
        voters = y_train[distances.argsort()[: k + 1]]
        winners.append(np.bincount(voters).argmax())
    return np.array(winners)
