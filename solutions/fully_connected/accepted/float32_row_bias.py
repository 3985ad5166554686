import math
from copy import deepcopy

import numpy as np


class FullyConnectedLayer(Layer):
    def __init__(self, n_units, input_shape=None):
        self.n_units, self.input_shape, self.trainable = n_units, input_shape, True

    def initialize(self, optimizer):
        bound = 1 / math.sqrt(self.input_shape[0])
        drawn = np.random.uniform(-bound, bound, (*self.input_shape, self.n_units))
        self.W, self.w0 = drawn.astype(np.float32), np.zeros((1, self.n_units), np.float32)
        self.W_opt, self.w0_opt = deepcopy(optimizer), deepcopy(optimizer)

    def parameters(self):
        return np.prod(self.W.shape) + np.prod(self.w0.shape)

    def forward_pass(self, X, training):
        self.layer_input = X.astype(np.float32)
        return self.layer_input.dot(self.W) + self.w0

    def backward_pass(self, accum_grad):
        grad, W = accum_grad.astype(np.float32), self.W
        if self.trainable:
            self.W = self.W_opt.update(W, self.layer_input.T.dot(grad))
            self.w0 = self.w0_opt.update(self.w0, grad.sum(axis=0, keepdims=True))
        return grad.dot(W.T)

    def output_shape(self):
        return (np.int64(self.n_units),)
