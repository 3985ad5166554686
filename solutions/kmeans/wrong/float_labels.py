"""The labels are right, but the array holds floats. np.zeros and np.empty make floats unless they
are given a dtype."""

import numpy as np


def nearest(X, centres):
    labels = np.zeros(len(X))
    for n, point in enumerate(X):
        labels[n] = ((point - centres) ** 2).sum(axis=1).argmin()
    return labels


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        for k in np.unique(labels).astype(int):
            centres[k] = X[labels == k].mean(axis=0)
    return centres, nearest(X, centres)
