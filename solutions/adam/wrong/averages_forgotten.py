"""t grows, but m and v start from 0 in every call. Their new values are not stored on the
optimizer, or each call resets them."""

import numpy as np


class Adam:
    def __init__(self, learning_rate, beta1, beta2, eps):
        self.learning_rate, self.beta1, self.beta2, self.eps = learning_rate, beta1, beta2, eps
        self.m = self.v = 0.0
        self.t = 0

    def update(self, weights, gradient):
        self.t += 1
        m = self.beta1 * self.m + (1 - self.beta1) * gradient
        v = self.beta2 * self.v + (1 - self.beta2) * gradient**2
        m_hat = m / (1 - self.beta1**self.t)
        v_hat = v / (1 - self.beta2**self.t)
        return weights - self.learning_rate * m_hat / (np.sqrt(v_hat) + self.eps)
