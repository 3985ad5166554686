"""Every sample is scored against the labels of the whole batch. Indexing with [:, labels] takes
those columns from every row. Pair each row with its own label."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    z = logits - logits.max(axis=1, keepdims=True)
    log_p = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
    loss = -log_p[:, labels].mean()
    grad = np.exp(log_p)
    grad[:, labels] -= 1
    return loss, grad / N
