"""The centres move one time too few. Check the bounds of the loop, and that its last turn moves
them too."""

import numpy as np


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(1, steps):
        labels = nearest(X, centres)
        for k in np.unique(labels):
            centres[k] = X[labels == k].mean(axis=0)
    return centres, nearest(X, centres)
