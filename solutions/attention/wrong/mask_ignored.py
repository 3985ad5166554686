"""`causal` has no effect: every query sees every key. The mask is missing, or the masked scores are
not the ones that go into the softmax."""

import numpy as np


def attention(Q, K, V, causal=False):
    scores = Q @ K.T / np.sqrt(K.shape[1])
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    weights /= weights.sum(axis=1, keepdims=True)
    return weights @ V, weights
