"""A tied vote goes to whichever label a Python set yields first. A set is not sorted, though small
numbers often make it look so. The smallest label should win."""

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test:
        distances = np.sqrt(((X_train - point) ** 2).sum(axis=1))
        voters = y_train[distances.argsort()[:k]]
        winners.append(max(set(voters), key=list(voters).count))
    return np.array(winners)
