import math

import numpy as np


def attention(Q, K, V, causal):
    output, weights = np.zeros((len(Q), len(V[0]))), np.zeros((len(Q), len(K)))
    for i, query in enumerate(Q.tolist()):
        seen = K[: i + 1] if causal else K
        scores = [sum(q * k for q, k in zip(query, key)) / math.sqrt(len(key)) for key in seen]
        shares = [math.exp(score - max(scores)) for score in scores]
        for j, share in enumerate(shares):
            weights[i, j] = share / sum(shares)
            output[i] += weights[i, j] * V[j]
    return output, weights
