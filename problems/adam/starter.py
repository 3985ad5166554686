import numpy as np


class Adam:
    def __init__(self, learning_rate: float, beta1: float, beta2: float, eps: float):
        """Keep the settings. No step has been taken, and both averages are 0."""

    def update(self, weights: np.ndarray, gradient: np.ndarray) -> np.ndarray:
        """Take one step and return the new weights. All three arrays are (P,)."""
