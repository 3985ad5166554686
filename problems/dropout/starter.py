import numpy as np


class Dropout:
    def __init__(self, p: float, rng: np.random.RandomState) -> None:
        """p is the probability of dropping a value, from 0 to 1. Draw only from rng."""
        pass

    def forward(self, x: np.ndarray, training: bool) -> np.ndarray:
        """In training, keep and scale up the values where rng.random(x.shape) >= p."""
        pass

    def backward(self, dy: np.ndarray) -> np.ndarray:
        """The gradient with respect to the x of the last forward, which was a training call."""
        pass
