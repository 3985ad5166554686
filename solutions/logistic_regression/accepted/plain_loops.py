import math

import numpy as np


def logistic_regression(X, y, learning_rate, l2, steps):
    samples = list(zip(X.tolist(), y.tolist()))
    w, b = [0.0] * X.shape[1], 0.0
    for _ in range(steps):
        grad_w, grad_b = [l2 * weight for weight in w], 0.0
        for row, label in samples:
            odds = math.exp(b + sum(x * weight for x, weight in zip(row, w)))
            share = (odds / (1 + odds) - label) / len(samples)
            for j, x in enumerate(row):
                grad_w[j] += share * x
            grad_b += share
        w = [weight - learning_rate * slope for weight, slope in zip(w, grad_w)]
        b -= learning_rate * grad_b
    return np.array(w), b
