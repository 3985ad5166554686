"""The mask is the wrong triangle: query i sees the keys with j ≥ i. It must see those with j ≤
i."""

import numpy as np


def attention(Q, K, V, causal=False):
    scores = Q @ K.T / np.sqrt(K.shape[1])
    if causal:
        scores = np.where(np.tri(len(K), len(Q), dtype=bool).T, scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
