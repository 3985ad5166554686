import numpy as np


class BatchNorm:
    def __init__(self, gamma: np.ndarray, beta: np.ndarray, momentum: float, eps: float):
        """gamma and beta are (C,). The running mean starts at 0, the running variance at 1."""

    def forward(self, x: np.ndarray, training: bool) -> np.ndarray:
        """(rows, C) to (rows, C). Only training moves the running statistics."""

    def running_stats(self) -> tuple[np.ndarray, np.ndarray]:
        """The running mean and the running variance, each (C,)."""
