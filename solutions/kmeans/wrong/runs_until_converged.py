"""The centres move until they settle, however few steps were asked for. Stop after the given
number, converged or not."""

import numpy as np


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(100):
        labels = nearest(X, centres)
        before = centres.copy()
        for k in np.unique(labels):
            centres[k] = X[labels == k].mean(axis=0)
        if np.allclose(before, centres):
            break
    return centres, nearest(X, centres)
