"""The loss is right, but the gradient has the wrong sign. It is the probabilities minus the truth,
not the reverse."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    z = logits - logits.max(axis=1, keepdims=True)
    log_p = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
    loss = -log_p[np.arange(N), labels].mean()
    grad = np.exp(log_p)
    grad[np.arange(N), labels] -= 1
    return loss, -grad / N
