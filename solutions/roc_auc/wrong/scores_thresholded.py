"""The scores are cut at 0.5 into two classes first, which leaves one point of the curve. The area
needs the order of all the scores."""

import numpy as np


def roc_auc(labels, scores):
    scores = scores >= 0.5
    positive = scores[labels == 1][:, None]
    negative = scores[labels == 0]
    return np.mean(positive > negative) + 0.5 * np.mean(positive == negative)
