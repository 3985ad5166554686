import copy

import numpy as np

np.random.seed(0)


class Layer:
    def __init__(self, input_shape):
        self.input_shape, self.trainable = input_shape, True


class FullyConnectedLayer(Layer):
    def __init__(self, n_units, input_shape=None):
        super().__init__(input_shape)
        self.n_units = n_units

    def initialize(self, optimizer):
        (m,) = self.input_shape
        W = (2 * np.random.rand(m, self.n_units) - 1) / m**0.5
        self.values = {"W": W, "b": np.zeros(self.n_units)}
        self.optimizers = {name: copy.deepcopy(optimizer) for name in self.values}

    def parameters(self):
        return sum(value.size for value in self.values.values())

    def forward_pass(self, X, training=True):
        self.X = X
        return np.einsum("bm,mu->bu", X, self.values["W"]) + self.values["b"]

    def backward_pass(self, accum_grad):
        passed_back = np.einsum("bu,mu->bm", accum_grad, self.values["W"])
        gradients = {"W": np.einsum("bm,bu->mu", self.X, accum_grad), "b": accum_grad.sum(0)}
        for name in gradients if self.trainable else ():
            self.values[name] = self.optimizers[name].update(self.values[name], gradients[name])
        return passed_back

    def output_shape(self):
        return (self.n_units,)


demo = FullyConnectedLayer(3, (2,))
demo.initialize(None)
print(demo.forward_pass(np.ones((1, 2))))
