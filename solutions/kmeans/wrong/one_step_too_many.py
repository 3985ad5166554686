"""The centres move one time too many. Either the loop runs once too often, or the last assignment
is followed by another move."""

import numpy as np


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps + 1):
        labels = nearest(X, centres)
        for k in np.unique(labels):
            centres[k] = X[labels == k].mean(axis=0)
    return centres, nearest(X, centres)
