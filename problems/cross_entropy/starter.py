import numpy as np


def cross_entropy(logits: np.ndarray, labels: np.ndarray) -> tuple[float, np.ndarray]:
    """The mean cross-entropy of a batch, and its gradient with respect to the logits.

    logits: floats, (N, C)
    labels: integers from 0 to C - 1, (N,)
    Returns (loss, grad): a number, and a float array, (N, C).
    """
    pass
