import numpy as np


def multi_head_attention(x, W_q, W_k, W_v, W_o, n_heads, causal=False):
    x, D = x.astype(np.float32), len(W_o)
    W_in = np.array([W_q, W_k, W_v], np.float32).reshape(3, D, n_heads, -1)
    W_out = W_o.astype(np.float32).reshape(n_heads, -1, D)
    q, k, v = np.einsum("ntd,pdhe->pnhte", x, W_in)
    shares = np.exp(np.einsum("nhie,nhje->nhij", q, k) * (n_heads / D) ** 0.5)
    if causal:
        shares = np.tril(shares)
    weights = shares / shares.sum(-1, keepdims=True)
    return np.einsum("nhie,hed->nid", weights @ v, W_out)
