"""A tied vote goes to the largest label, and should go to the smallest. That comes of taking the
last of a sorted list, of max over (count, label) pairs, or of >= in a search for the best."""

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test:
        distances = np.sqrt(((X_train - point) ** 2).sum(axis=1))
        voters = y_train[distances.argsort()[:k]]
        winners.append(max((list(voters).count(label), label) for label in voters)[1])
    return np.array(winners)
