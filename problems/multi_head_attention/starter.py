import numpy as np


def multi_head_attention(
    x: np.ndarray,
    W_q: np.ndarray,
    W_k: np.ndarray,
    W_v: np.ndarray,
    W_o: np.ndarray,
    n_heads: int,
    causal: bool = False,
) -> np.ndarray:
    """Project, split into heads, attend within each, merge, and project again.

    x: (N, T, D); each matrix: (D, D)
    causal: if true, position i sees only the positions j <= i
    Returns a float array, (N, T, D).
    """
    pass
