"""The loss is right, but the gradient is only the probabilities divided by N. The 1 at each true
class is never subtracted, or is subtracted from a copy."""

import numpy as np


def cross_entropy(logits, labels):
    N = len(labels)
    z = logits - logits.max(axis=1, keepdims=True)
    log_p = z - np.log(np.exp(z).sum(axis=1, keepdims=True))
    loss = -log_p[np.arange(N), labels].mean()
    grad = np.exp(log_p)
    return loss, grad / N
