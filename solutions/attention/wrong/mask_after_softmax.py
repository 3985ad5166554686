"""Hidden keys get weight 0, but they still count in the softmax's sum, so the other weights add up
to less than 1. Mask the scores, before the softmax."""

import numpy as np


def attention(Q, K, V, causal=False):
    scores = Q @ K.T / np.sqrt(K.shape[1])
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    if causal:
        weights = np.tril(weights)
    return weights @ V, weights
