"""A cluster's sum holds only its last point. Adding in place through an array of indices writes a
repeated index just once, and so does assigning in a loop where you meant to add."""

import numpy as np


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        sums = np.zeros_like(centres)
        sums[labels] += X
        for k in np.unique(labels):
            centres[k] = sums[k] / (labels == k).sum()
    return centres, nearest(X, centres)
