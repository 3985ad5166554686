import numpy as np


class BatchNorm:
    def __init__(self, gamma, beta, momentum, eps):
        self.gamma, self.beta = np.float32(gamma), np.float32(beta)
        self.momentum, self.eps = np.float32(momentum), np.float32(eps)
        self.running = np.array([np.zeros_like(beta), np.ones_like(beta)], np.float32)

    def forward(self, x, training):
        x = x.astype(np.float32)
        mean, var = (x.mean(0), x.var(0)) if training else self.running
        if training:
            unbiased = var * len(x) / (len(x) - 1)
            self.running += self.momentum * (np.stack([mean, unbiased]) - self.running)
        scale = self.gamma * (var + self.eps) ** -0.5
        return x * scale + (self.beta - mean * scale)

    def running_stats(self):
        return tuple(self.running)
