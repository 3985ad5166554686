"""A huge score of a hidden key turns its row into 0 / 0. The row's maximum, or the whole softmax,
is taken before the mask is applied. Mask first."""

import numpy as np


def attention(Q, K, V, causal=False):
    scores = Q @ K.T / np.sqrt(K.shape[1])
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    if causal:
        weights = np.tril(weights)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
