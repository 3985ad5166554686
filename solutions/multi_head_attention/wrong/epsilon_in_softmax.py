"""Some rows of weights add up to less than 1. They are shifted by a maximum that is not their own,
so their exponentials are tiny, and a small constant in the divisor then outweighs them. Shift each
row by its own maximum, and add nothing."""

import numpy as np


def multi_head_attention(x, W_q, W_k, W_v, W_o, n_heads, causal=False):
    N, T, D = x.shape
    d_head = D // n_heads

    def split(a):  # (N, T, D) to (N, n_heads, T, d_head)
        return a.reshape(N, T, n_heads, d_head).transpose(0, 2, 1, 3)

    Q, K, V = split(x @ W_q), split(x @ W_k), split(x @ W_v)
    scores = Q @ K.swapaxes(-1, -2) / np.sqrt(d_head)  # (N, n_heads, T, T)
    if causal:
        scores = np.where(np.tri(T, dtype=bool), scores, -np.inf)
    weights = np.exp(scores - scores.max())
    weights /= weights.sum(axis=-1, keepdims=True) + 1e-9
    return (weights @ V).transpose(0, 2, 1, 3).reshape(N, T, D) @ W_o
