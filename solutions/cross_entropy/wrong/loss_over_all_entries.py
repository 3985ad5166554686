"""The loss is C times too small. It is averaged over all N · C entries, as the mean of a product
with one-hot labels is. Average over the samples only."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    z = logits - logits.max(axis=1, keepdims=True)
    log_p = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
    loss = -(np.eye(logits.shape[1])[labels] * log_p).mean()
    grad = np.exp(log_p)
    grad[np.arange(N), labels] -= 1
    return loss, grad / N
