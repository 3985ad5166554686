"""A cluster with no points is dropped, so fewer than K centres come back. Its centre should stay,
under the same index."""

import numpy as np


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        centres = np.array([X[labels == k].mean(axis=0) for k in np.unique(labels)])
    return centres, nearest(X, centres)
