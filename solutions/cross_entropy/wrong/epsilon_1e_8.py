"""A sample's loss never rises above about 18.4, because 1e-8 is added to the probability or it is
clipped there. The true loss has no cap. Get the logarithm from the shifted logits, and no ε is
needed."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    e = np.exp(logits - logits.max(axis=1, keepdims=True))
    p = e / e.sum(axis=1, keepdims=True)
    loss = -np.log(p[np.arange(N), labels] + 1e-8).mean()
    p[np.arange(N), labels] -= 1
    return loss, p / N
