"""Hidden keys get a score of 0, as when the scores are multiplied by the mask. They keep some
weight, since exp(0) is 1. They need a score whose exponential is 0."""

import numpy as np


def attention(Q, K, V, causal=False):
    scores = Q @ K.T / np.sqrt(K.shape[1])
    if causal:
        scores = np.tril(scores)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
