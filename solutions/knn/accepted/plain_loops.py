import math
from statistics import multimode

import numpy as np


def knn(X_train, y_train, X_test, k):
    winners = []
    for point in X_test.tolist():
        distances = [math.dist(point, known) for known in X_train.tolist()]
        ranked = sorted(zip(distances, y_train.tolist()))
        winners.append(min(multimode(label for _, label in ranked[:k])))
    return np.array(winners)
