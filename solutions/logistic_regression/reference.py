import numpy as np


def logistic_regression(
    X: np.ndarray, y: np.ndarray, learning_rate: float, l2: float, steps: int
) -> tuple[np.ndarray, float]:
    N, D = X.shape
    w, b = np.zeros(D), 0.0
    for _ in range(steps):
        error = 1 / (1 + np.exp(-(X @ w + b))) - y  # (N,)
        w -= learning_rate * (X.T @ error / N + l2 * w)
        b -= learning_rate * error.mean()
    return w, b
