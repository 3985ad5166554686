"""A tied pair counts as a loss, and should count as half a win. Either only higher scores are
counted, or the curve is summed in rectangles at each step's lower end, or the sort puts a negative
above a positive of the same score."""

import numpy as np


def roc_auc(labels, scores):
    positive = scores[labels == 1][:, None]
    negative = scores[labels == 0]
    return np.mean(positive > negative)
