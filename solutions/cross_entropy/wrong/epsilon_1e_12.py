"""A sample's loss never rises above about 27.6, because 1e-12 is added to the probability or it is
clipped there. The true loss has no cap. Get the logarithm from the shifted logits, and no ε is
needed."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    e = np.exp(logits - logits.max(axis=1, keepdims=True))
    p = e / e.sum(axis=1, keepdims=True)
    loss = -np.log(p[np.arange(N), labels] + 1e-12).mean()
    p[np.arange(N), labels] -= 1
    return loss, p / N
