from bisect import bisect_left, bisect_right
from statistics import fmean


def roc_auc(labels, scores):
    negative = sorted(score for label, score in zip(labels, scores) if not label)
    positive = [score for label, score in zip(labels, scores) if label]
    halves = [bisect_left(negative, score) + bisect_right(negative, score) for score in positive]
    return fmean(halves) / (2 * len(negative))
