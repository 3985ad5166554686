import numpy as np


class Adam:
    def __init__(self, learning_rate, beta1, beta2, eps):
        self.rate, self.eps = np.float32(learning_rate), np.float32(eps)
        self.betas = np.array([[beta1], [beta2]], np.float32)
        self.powers = np.ones_like(self.betas)
        self.moments = np.zeros_like(self.betas)

    def update(self, weights, gradient):
        g = gradient.astype(np.float32)
        self.moments = self.moments + (1 - self.betas) * (np.stack([g, g * g]) - self.moments)
        self.powers *= self.betas
        (m, v), (first, second) = self.moments, 1 - self.powers
        root = np.sqrt(second)
        step = self.rate * root / first * m / (np.sqrt(v) + self.eps * root)
        return weights.astype(np.float32) - step
