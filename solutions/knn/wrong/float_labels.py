"""The labels are right, but the array holds floats. np.zeros and np.empty make floats unless they
are given a dtype."""

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = np.zeros(len(X_test))
    for m, point in enumerate(X_test):
        distances = np.sqrt(((X_train - point) ** 2).sum(axis=1))
        voters = y_train[distances.argsort()[:k]]
        winners[m] = np.bincount(voters).argmax()
    return winners
