import numpy as np


def mlp_training(
    X: np.ndarray,
    y: np.ndarray,
    W1: np.ndarray,
    b1: np.ndarray,
    W2: np.ndarray,
    b2: np.ndarray,
    learning_rate: float,
    steps: int,
) -> tuple[np.ndarray, ...]:
    """Train a tanh network by full-batch gradient descent on the mean cross-entropy.

    X: (N, D); y: integers, (N,)
    W1: (D, H); b1: (H,); W2: (H, C); b2: (C,)
    Returns (losses, W1, b1, W2, b2), where losses is (steps,).
    """
    pass
