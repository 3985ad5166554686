"""eps ends up in the running variance. It belongs only under the root, when a batch is
normalized."""

import numpy as np


class BatchNorm:
    def __init__(self, gamma: np.ndarray, beta: np.ndarray, momentum: float, eps: float):
        self.gamma, self.beta, self.momentum, self.eps = gamma, beta, momentum, eps
        self.mean, self.var = np.zeros(len(gamma)), np.ones(len(gamma))

    def forward(self, x: np.ndarray, training: bool) -> np.ndarray:
        if training:
            mean, var = x.mean(axis=0), x.var(axis=0)
            self.mean = (1 - self.momentum) * self.mean + self.momentum * mean
            self.var = (1 - self.momentum) * self.var + self.momentum * (
                x.var(axis=0, ddof=1) + self.eps
            )
        else:
            mean, var = self.mean, self.var
        return self.gamma * (x - mean) / np.sqrt(var + self.eps) + self.beta

    def running_stats(self) -> tuple[np.ndarray, np.ndarray]:
        return self.mean, self.var
