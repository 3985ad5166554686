import copy

import numpy as np


def product(left, right):
    out = np.zeros((len(left), len(right[0])))
    for i, row in enumerate(left.tolist()):
        for j, column in enumerate(right.T.tolist()):
            out[i, j] = sum(a * b for a, b in zip(row, column))
    return out


class FullyConnectedLayer:
    trainable = True

    def __init__(self, n_units, input_shape=None):
        self.units, self.shape = n_units, input_shape

    def initialize(self, optimizer):
        limit = self.shape[0] ** -0.5
        rows = [np.random.uniform(-limit, limit, self.units) for _ in range(self.shape[0])]
        self.weights, self.bias = np.array(rows), np.zeros(self.units)
        self.optimizers = [copy.copy(optimizer), copy.copy(optimizer)]

    def parameters(self):
        return (self.shape[0] + 1) * self.units

    def forward_pass(self, X, training):
        self.seen = X
        return product(X, self.weights) + self.bias

    def backward_pass(self, accum_grad):
        passed_back = product(accum_grad, self.weights.T)
        if self.trainable:
            gradient = product(self.seen.T, accum_grad)
            self.weights[:] = self.optimizers[0].update(self.weights, gradient)
            self.bias[:] = self.optimizers[1].update(self.bias, sum(accum_grad))
        return passed_back

    def output_shape(self):
        return (self.units,)
