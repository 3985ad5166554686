"""The loss is infinite when the true class is very unlikely. Its probability underflows to 0 before
the logarithm is taken. Get the logarithm from the shifted logits, without forming the
probability."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    e = np.exp(logits - logits.max(axis=1, keepdims=True))
    p = e / e.sum(axis=1, keepdims=True)
    loss = -np.log(p[np.arange(N), labels]).mean()
    p[np.arange(N), labels] -= 1
    return loss, p / N
