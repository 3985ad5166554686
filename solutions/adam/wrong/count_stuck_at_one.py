"""Every step is corrected as if it were the first. The count t never grows, or the betas are not
raised to the power t."""

import numpy as np


class Adam:
    def __init__(self, learning_rate, beta1, beta2, eps):
        self.learning_rate, self.beta1, self.beta2, self.eps = learning_rate, beta1, beta2, eps
        self.m = self.v = 0.0

    def update(self, weights, gradient):
        self.m = self.beta1 * self.m + (1 - self.beta1) * gradient
        self.v = self.beta2 * self.v + (1 - self.beta2) * gradient**2
        m_hat = self.m / (1 - self.beta1)
        v_hat = self.v / (1 - self.beta2)
        return weights - self.learning_rate * m_hat / (np.sqrt(v_hat) + self.eps)
