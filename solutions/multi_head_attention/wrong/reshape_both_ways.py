"""The heads are split and merged by reshape alone, which mixes positions with heads. A reshape
never reorders numbers: each way also needs the axes of heads and positions swapped."""

import numpy as np


def multi_head_attention(x, W_q, W_k, W_v, W_o, n_heads, causal=False):
    N, T, D = x.shape
    d_head = D // n_heads

    def split(a):
        return a.reshape(N, n_heads, T, d_head)

    Q, K, V = split(x @ W_q), split(x @ W_k), split(x @ W_v)
    scores = Q @ K.swapaxes(-1, -2) / np.sqrt(d_head)
    if causal:
        scores = np.where(np.tri(T, dtype=bool), scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights /= weights.sum(axis=-1, keepdims=True)
    return (weights @ V).reshape(N, T, D) @ W_o
