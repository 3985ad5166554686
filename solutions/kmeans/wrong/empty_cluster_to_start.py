"""The centre of a cluster that empties goes back to where it began. It should stay where the step
before left it."""

import numpy as np


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        centres = start.copy()
        for k in np.unique(labels):
            centres[k] = X[labels == k].mean(axis=0)
    return centres, nearest(X, centres)
