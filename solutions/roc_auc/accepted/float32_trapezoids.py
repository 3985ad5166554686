import numpy as np


def roc_auc(labels, scores):
    scores = scores.astype(np.float32)
    thresholds = np.append(np.inf, np.unique(scores)[::-1])
    called = scores >= thresholds[:, None]
    x = called[:, labels == 0].mean(axis=1, dtype=np.float32)
    y = called[:, labels == 1].mean(axis=1, dtype=np.float32)
    return (np.diff(x) * (y[1:] + y[:-1]) / 2).sum()
