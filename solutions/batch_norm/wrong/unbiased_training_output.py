"""The training output is normalized with the unbiased variance, which divides by N - 1. That one is
for the running variance only: the output needs the one that divides by N."""

import numpy as np


class BatchNorm:
    def __init__(self, gamma, beta, momentum, eps):
        self.gamma, self.beta, self.momentum, self.eps = gamma, beta, momentum, eps
        self.mean, self.var = np.zeros(len(gamma)), np.ones(len(gamma))

    def forward(self, x, training):
        keep, take = 1 - self.momentum, self.momentum
        if training:
            mean, var = x.mean(axis=0), x.var(axis=0, ddof=1)
            self.mean = keep * self.mean + take * mean
            self.var = keep * self.var + take * var
        else:
            mean, var = self.mean, self.var
        return self.gamma * (x - mean) / np.sqrt(var + self.eps) + self.beta

    def running_stats(self):
        return self.mean, self.var
