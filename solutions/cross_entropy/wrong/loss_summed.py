"""The gradient is right, but the loss is N times too large: it is the sum over the samples, where
the mean is wanted."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    z = logits - logits.max(axis=1, keepdims=True)
    log_p = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
    loss = -log_p[np.arange(N), labels].sum()
    grad = np.exp(log_p)
    grad[np.arange(N), labels] -= 1
    return loss, grad / N
