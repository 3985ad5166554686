"""Ordinary scores work, but huge ones give NaN: exp overflows, or gives 0 for a whole row. Shift
each row first, so that its largest visible score is 0."""

import numpy as np


def attention(Q, K, V, causal=False):
    scores = Q @ K.T / np.sqrt(K.shape[1])
    if causal:
        scores = np.where(np.tri(len(Q), len(K), dtype=bool), scores, -np.inf)
    weights = np.exp(scores)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
