import math

import numpy as np


class BatchNorm:
    def __init__(self, gamma, beta, momentum, eps):
        self.gamma, self.beta, self.momentum, self.eps = gamma, beta, momentum, eps
        self.means, self.variances = [0.0] * len(gamma), [1.0] * len(gamma)

    def forward(self, x, training):
        for c, column in enumerate(x.T.tolist()):
            mean, variance = self.means[c], self.variances[c]
            if training:
                count = len(column)
                mean = sum(column) / count
                squares = sum(value * value for value in column) - count * mean * mean
                variance = squares / count
                self.means[c] += self.momentum * (mean - self.means[c])
                self.variances[c] += self.momentum * (squares / (count - 1) - self.variances[c])
            for n, value in enumerate(column):
                normal = (value - mean) / math.sqrt(variance + self.eps)
                x[n, c] = self.gamma[c] * normal + self.beta[c]
        return x

    def running_stats(self):
        return np.array(self.means), np.array(self.variances)
