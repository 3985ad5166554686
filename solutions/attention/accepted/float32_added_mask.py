import numpy as np


def attention(Q, K, V, causal=False):
    Q, K, V = (array.astype(np.float32) for array in (Q, K, V))
    scores = np.einsum("id,jd->ij", Q * Q.shape[-1] ** -0.5, K)
    if causal:
        scores += np.triu(np.full_like(scores, -1e9), 1)
    weights = np.exp(scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True))
    return np.einsum("ij,jv->iv", weights, V), weights
