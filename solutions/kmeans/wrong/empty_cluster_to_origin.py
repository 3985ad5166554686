"""The centre of an empty cluster jumps to the origin, and should stay where it is. Either the new
centres begin as zeros, or a sum of no points is divided by a count that is kept above 0."""

import numpy as np


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        centres = np.zeros_like(centres)
        for k in np.unique(labels):
            centres[k] = X[labels == k].mean(axis=0)
    return centres, nearest(X, centres)
