"""The count is divided by the number of all pairs of samples. Only pairs of one positive and one
negative count."""

import numpy as np


def roc_auc(labels, scores):
    positive = scores[labels == 1][:, None]
    negative = scores[labels == 0]
    count = np.sum(positive > negative) + 0.5 * np.sum(positive == negative)
    return count / (len(labels) * (len(labels) - 1) / 2)
