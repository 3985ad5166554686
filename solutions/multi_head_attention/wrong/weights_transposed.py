"""All four matrices are applied transposed, as PyTorch's Linear stores them. Here a projection is x
@ W."""

import numpy as np


def multi_head_attention(x, W_q, W_k, W_v, W_o, n_heads, causal=False):
    N, T, D = x.shape
    d_head = D // n_heads

    def split(a):
        return a.reshape(N, T, n_heads, d_head).transpose(0, 2, 1, 3)

    Q, K, V = split(x @ W_q.T), split(x @ W_k.T), split(x @ W_v.T)
    scores = Q @ K.swapaxes(-1, -2) / np.sqrt(d_head)
    if causal:
        scores = np.where(np.tri(T, dtype=bool), scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights /= weights.sum(axis=-1, keepdims=True)
    return (weights @ V).transpose(0, 2, 1, 3).reshape(N, T, D) @ W_o.T
