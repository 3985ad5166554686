"""eps is added to the root of the uncorrected v, which makes it act too large. That happens when
both corrections are folded into the learning rate. Add it to the root of the corrected value."""

import numpy as np


class Adam:
    def __init__(self, learning_rate, beta1, beta2, eps):
        self.learning_rate, self.beta1, self.beta2, self.eps = learning_rate, beta1, beta2, eps
        self.m = self.v = 0.0
        self.t = 0

    def update(self, weights, gradient):
        self.t += 1
        self.m = self.beta1 * self.m + (1 - self.beta1) * gradient
        self.v = self.beta2 * self.v + (1 - self.beta2) * gradient**2
        m_hat = self.m / (1 - self.beta1**self.t)
        rate = self.learning_rate * np.sqrt(1 - self.beta2**self.t)
        return weights - rate * m_hat / (np.sqrt(self.v) + self.eps)
