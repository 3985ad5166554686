"""The curve stops before (1, 1): the samples with the lowest score are never called positive.
Either a score that equals the threshold is left out, or the last point is not added."""

import numpy as np


def roc_auc(labels, scores):
    thresholds = np.append(np.inf, np.unique(scores)[::-1])
    called = scores > thresholds[:, None]
    x, y = called[:, labels == 0].mean(axis=1), called[:, labels == 1].mean(axis=1)
    return np.sum(np.diff(x) * (y[1:] + y[:-1]) / 2)
