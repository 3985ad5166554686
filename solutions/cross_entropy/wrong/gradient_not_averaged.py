"""The loss is right, but the gradient is N times too large. The loss is a mean over the batch, so
its gradient has the same division."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    z = logits - logits.max(axis=1, keepdims=True)
    log_p = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
    loss = -log_p[np.arange(N), labels].mean()
    grad = np.exp(log_p)
    grad[np.arange(N), labels] -= 1
    return loss, grad
