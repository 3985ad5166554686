import numpy as np


def linear_regression(
    X: np.ndarray, y: np.ndarray, learning_rate: float, steps: int
) -> tuple[np.ndarray, float]:
    """Gradient descent on the mean squared error of X @ w + b, from zero.

    X: floats, (N, D)
    y: floats, (N,)
    Returns (w, b): a float array, (D,), and a number.
    """
    pass
