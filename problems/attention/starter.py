import numpy as np


def attention(
    Q: np.ndarray, K: np.ndarray, V: np.ndarray, causal: bool = False
) -> tuple[np.ndarray, np.ndarray]:
    """Blend the values by how well each query matches each key.

    Q: (L, d_k); K: (S, d_k); V: (S, d_v)
    causal: if true, query i sees only the keys j <= i
    Returns (output, weights), of shapes (L, d_v) and (L, S).
    """
    pass
