"""The softmax runs down the columns, across the samples. It belongs along each row, across the
classes."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    z = logits - logits.max(axis=0, keepdims=True)
    log_p = z - np.log(np.exp(z).sum(axis=0, keepdims=True))
    loss = -log_p[np.arange(N), labels].mean()
    grad = np.exp(log_p)
    grad[np.arange(N), labels] -= 1
    return loss, grad / N
