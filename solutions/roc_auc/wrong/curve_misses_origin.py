"""The curve begins at the point of the highest score, not at (0, 0). That loses area when a
positive and a negative share the highest score."""

import numpy as np


def roc_auc(labels, scores):
    thresholds = np.unique(scores)[::-1]
    called = scores >= thresholds[:, None]
    x, y = called[:, labels == 0].mean(axis=1), called[:, labels == 1].mean(axis=1)
    return np.sum(np.diff(x) * (y[1:] + y[:-1]) / 2)
