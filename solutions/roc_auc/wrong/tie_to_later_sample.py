"""Of two equal scores, the later sample counts as the higher, so the result depends on the order of
the input. Equal scores must share the mean of their ranks, or move the curve in one step."""

import numpy as np


def roc_auc(labels, scores):
    ranks = scores.argsort(kind="stable").argsort() + 1
    P, Q = np.sum(labels == 1), np.sum(labels == 0)
    return (ranks[labels == 1].sum() - P * (P + 1) / 2) / (P * Q)
