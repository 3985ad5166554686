"""A head takes columns that lie n_heads apart, as a slice with a step or a reshape to (d_head,
n_heads) gives. Each takes d_head consecutive columns."""

import numpy as np


def multi_head_attention(x, W_q, W_k, W_v, W_o, n_heads, causal=False):
    N, T, D = x.shape
    d_head = D // n_heads

    def split(a):
        return a.reshape(N, T, d_head, n_heads).transpose(0, 3, 1, 2)

    Q, K, V = split(x @ W_q), split(x @ W_k), split(x @ W_v)
    scores = Q @ K.swapaxes(-1, -2) / np.sqrt(d_head)
    if causal:
        scores = np.where(np.tri(T, dtype=bool), scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights /= weights.sum(axis=-1, keepdims=True)
    return (weights @ V).transpose(0, 2, 3, 1).reshape(N, T, D) @ W_o
