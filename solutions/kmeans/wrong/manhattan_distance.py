"""Points are assigned by the sum of the absolute differences, the Manhattan distance. For the
Euclidean one, square the differences and sum them before any root is taken."""

import numpy as np


def nearest(X, centres):
    return np.abs(X[:, None] - centres).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        for k in np.unique(labels):
            centres[k] = X[labels == k].mean(axis=0)
    return centres, nearest(X, centres)
