import numpy as np


def roc_auc(labels, scores):
    _, group, counts = np.unique(scores, return_inverse=True, return_counts=True)
    ranks = (counts.cumsum() - (counts - 1) / 2)[group]
    P = labels.sum()
    return (ranks @ labels - P * (P + 1) / 2) / (P * (len(labels) - P))
