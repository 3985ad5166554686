import numpy as np


def kmeans(X: np.ndarray, start: np.ndarray, steps: int) -> tuple[np.ndarray, np.ndarray]:
    """Assign the points and move the centres, `steps` times. An empty cluster's centre stays.

    X: floats, (N, D)
    start: floats, (K, D)
    Returns the centres, (K, D), and the index of each point's nearest one, integers, (N,).
    """
    pass
