"""A tied vote goes to the label that is met first, which is the nearer neighbour's.
Counter.most_common, statistics.mode and max over a list or dict all do that. It should go to the
smallest label."""

from collections import Counter

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test:
        distances = np.sqrt(((X_train - point) ** 2).sum(axis=1))
        voters = y_train[distances.argsort()[:k]]
        winners.append(Counter(voters).most_common(1)[0][0])
    return np.array(winners)
