import numpy as np


def pca(X: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The k directions of greatest variance, greatest first. Each may have either sign.

    X: floats, (N, D)
    Returns the components, (k, D), their variances, (k,), and the centred X projected, (N, k).
    """
    pass
