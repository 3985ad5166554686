"""The scores are plain dot products. Divide them by the square root of d_k."""

import numpy as np


def attention(Q, K, V, causal=False):
    scores = Q @ K.T
    if causal:
        scores = np.where(np.tri(len(Q), len(K), dtype=bool), scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
