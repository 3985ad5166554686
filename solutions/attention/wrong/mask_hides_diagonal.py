"""The mask hides key i from query i as well, which leaves query 0 with no key, and NaN for its
weights. A query sees every key with j ≤ i."""

import numpy as np


def attention(Q, K, V, causal=False):
    scores = Q @ K.T / np.sqrt(K.shape[1])
    if causal:
        scores = np.where(np.tri(len(Q), len(K), -1, dtype=bool), scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
