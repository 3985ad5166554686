import numpy as np


class Dropout:
    def __init__(self, p: float, rng: np.random.RandomState) -> None:
        self.p, self.rng = p, rng
        self.scale = 1 / (1 - p) if p < 1 else 0.0

    def forward(self, x: np.ndarray, training: bool) -> np.ndarray:
        if not training:
            return x
        self.factors = (self.rng.random(x.shape) >= self.p) * self.scale  # 0 where dropped
        return x * self.factors

    def backward(self, dy: np.ndarray) -> np.ndarray:
        return dy * self.factors
