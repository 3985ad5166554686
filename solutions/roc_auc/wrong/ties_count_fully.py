"""A tied pair counts as a whole win, and should count as half. Either the comparison lets equal
scores win, or the curve is summed in rectangles at each step's upper end, or the sort puts a
positive above a negative of the same score."""

import numpy as np


def roc_auc(labels, scores):
    positive = scores[labels == 1][:, None]
    negative = scores[labels == 0]
    return np.mean(positive >= negative)
