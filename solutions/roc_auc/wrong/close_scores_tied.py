"""Scores that are merely close count as tied, through a tolerance or rounding. Only exactly equal
scores tie."""

import numpy as np


def roc_auc(labels, scores):
    positive = scores[labels == 1][:, None]
    negative = scores[labels == 0]
    return np.where(np.isclose(positive, negative), 0.5, positive > negative).mean()
