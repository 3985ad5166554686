"""What `update` returns is subtracted from the weights, as if it were a step. It is the new
weights themselves."""

import copy

import numpy as np


class FullyConnectedLayer(Layer):
    def __init__(self, n_units, input_shape=None):
        self.n_units = n_units
        self.input_shape = input_shape
        self.trainable = True

    def initialize(self, optimizer):
        m = self.input_shape[0]
        limit = 1 / np.sqrt(m)
        self.W = np.random.uniform(-limit, limit, (m, self.n_units))
        self.b = np.zeros(self.n_units)
        self.W_optimizer = copy.copy(optimizer)
        self.b_optimizer = copy.copy(optimizer)

    def parameters(self):
        return self.W.size + self.b.size

    def forward_pass(self, X, training=True):
        self.X = X
        return X @ self.W + self.b

    def backward_pass(self, accum_grad):
        grad_X = accum_grad @ self.W.T
        if self.trainable:
            self.W -= self.W_optimizer.update(self.W, self.X.T @ accum_grad)
            self.b -= self.b_optimizer.update(self.b, accum_grad.sum(axis=0))
        return grad_X

    def output_shape(self):
        return (self.n_units,)
