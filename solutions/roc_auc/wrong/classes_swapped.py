"""The result is 1 minus the area. Either the classes or the axes of the curve are swapped, or the
lowest score is ranked as the best."""

import numpy as np


def roc_auc(labels, scores):
    positive = scores[labels == 1][:, None]
    negative = scores[labels == 0]
    return np.mean(positive < negative) + 0.5 * np.mean(positive == negative)
