"""The centres are right, but the labels are those from before their last move. Assign the points
once more after the last step."""

import numpy as np


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        for k in np.unique(labels):
            centres[k] = X[labels == k].mean(axis=0)
    return centres, labels
