"""The loss is not finite when any class is very unlikely, even a wrong one. Its probability
underflows to 0, the logarithm of that is minus infinity, and multiplying by a one-hot 0 gives NaN.
Get the logarithms from the shifted logits, without forming the probabilities."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    e = np.exp(logits - logits.max(axis=1, keepdims=True))
    p = e / e.sum(axis=1, keepdims=True)
    loss = -(np.eye(p.shape[1])[labels] * np.log(p)).sum() / N
    p[np.arange(N), labels] -= 1
    return loss, p / N
