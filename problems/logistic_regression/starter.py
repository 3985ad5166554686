import numpy as np


def logistic_regression(
    X: np.ndarray, y: np.ndarray, learning_rate: float, l2: float, steps: int
) -> tuple[np.ndarray, float]:
    """Gradient descent on the mean cross-entropy plus an L2 penalty on w, from zero.

    X: floats, (N, D)
    y: integers, each 0 or 1, (N,)
    Returns (w, b): a float array, (D,), and a number.
    """
    pass
