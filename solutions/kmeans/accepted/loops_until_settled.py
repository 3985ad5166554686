import math
from statistics import fmean

import numpy as np


def kmeans(X, start, steps):
    points, centres = X.tolist(), start.tolist()

    def closest(point):
        return min(range(len(centres)), key=lambda k: math.dist(point, centres[k]))

    labels = [closest(point) for point in points]
    for _ in range(steps):
        for k in range(len(centres)):
            if members := [point for point, label in zip(points, labels) if label == k]:
                centres[k] = [fmean(feature) for feature in zip(*members)]
        before, labels = labels, [closest(point) for point in points]
        if labels == before:
            break
    return np.array(centres), np.array(labels)
