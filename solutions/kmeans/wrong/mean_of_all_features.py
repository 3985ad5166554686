"""Every coordinate of a centre gets the same value: the mean runs over the features as well as the
points. Give it an axis."""

import numpy as np


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        for k in np.unique(labels):
            centres[k] = X[labels == k].mean()
    return centres, nearest(X, centres)
