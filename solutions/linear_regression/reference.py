import numpy as np


def linear_regression(
    X: np.ndarray, y: np.ndarray, learning_rate: float, steps: int
) -> tuple[np.ndarray, float]:
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        error = X @ w + b - y  # (N,)
        w -= learning_rate * 2 * X.T @ error / N
        b -= learning_rate * 2 * error.mean()
    return w, b
