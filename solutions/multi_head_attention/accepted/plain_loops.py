import math

import numpy as np


def dot(left, right):
    return sum(a * b for a, b in zip(left, right))


def project(rows, W):
    columns = W.T.tolist()
    return [[dot(row, column) for column in columns] for row in rows]


def multi_head_attention(x, W_q, W_k, W_v, W_o, n_heads, causal):
    width = len(W_q) // n_heads
    output = []
    for sequence in x.tolist():
        merged = [[] for _ in sequence]
        for start in range(0, len(W_q), width):
            q, k, v = (project(sequence, W[:, start : start + width]) for W in (W_q, W_k, W_v))
            for i, query in enumerate(q):
                seen = k[: i + 1] if causal else k
                shares = [math.exp(dot(query, key) / math.sqrt(width)) for key in seen]
                merged[i] += [dot(shares, column) / sum(shares) for column in zip(*v)]
        output.append(project(merged, W_o))
    return np.array(output)
