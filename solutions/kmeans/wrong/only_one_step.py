"""The result is that of a single step, whatever steps is. Either the points are always assigned to
the first centres, or the loop ends in its first turn: by a return inside it, or by a test for
convergence that compares the centres with another name for the same array."""

import numpy as np


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        before = centres
        for k in np.unique(labels):
            centres[k] = X[labels == k].mean(axis=0)
        if np.allclose(before, centres):
            break
    return centres, nearest(X, centres)
