"""Logits far from 0 give NaN or infinity, because exp gets them as they are. Shifting a whole row
does not change its probabilities: shift it to where exp is safe."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    e = np.exp(logits)
    p = e / e.sum(axis=1, keepdims=True)
    loss = -np.log(p[np.arange(N), labels]).mean()
    p[np.arange(N), labels] -= 1
    return loss, p / N
