"""The result is the winner's position among the distinct labels that got votes, not the label
itself. Use that position to look the label up."""

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test:
        distances = np.sqrt(((X_train - point) ** 2).sum(axis=1))
        voters = y_train[distances.argsort()[:k]]
        winners.append(np.unique(voters, return_counts=True)[1].argmax())
    return np.array(winners)
