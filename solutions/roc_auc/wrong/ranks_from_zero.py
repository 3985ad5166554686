"""The area is too small by 1 / Q, as if each positive had one win fewer. The formula for the sum of
ranks needs ranks that begin at 1, not 0."""

import numpy as np


def roc_auc(labels, scores):
    _, group, counts = np.unique(scores, return_inverse=True, return_counts=True)
    ranks = (counts.cumsum() - (counts + 1) / 2)[group]
    P, Q = np.sum(labels == 1), np.sum(labels == 0)
    return (ranks[labels == 1].sum() - P * (P + 1) / 2) / (P * Q)
