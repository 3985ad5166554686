import copy

import numpy as np


class Layer:
    def set_input_shape(self, shape):
        self.input_shape = shape

    def layer_name(self):
        return type(self).__name__

    def parameters(self):
        return 0

    def forward_pass(self, X, training):
        raise NotImplementedError

    def backward_pass(self, accum_grad):
        raise NotImplementedError

    def output_shape(self):
        raise NotImplementedError


class FullyConnectedLayer(Layer):
    def __init__(self, n_units: int, input_shape: tuple | None = None):
        """Keep both arguments, and start with trainable = True."""

    def initialize(self, optimizer) -> None:
        """Draw W, zero the bias, and give each its own copy of the optimizer."""

    def parameters(self) -> int:
        """The number of weights and biases."""

    def forward_pass(self, X: np.ndarray, training: bool = True) -> np.ndarray:
        """(batch, m) to (batch, n_units)."""

    def backward_pass(self, accum_grad: np.ndarray) -> np.ndarray:
        """(batch, n_units) to (batch, m). Updates W and the bias if the layer is trainable."""

    def output_shape(self) -> tuple:
        """The shape of one sample's output."""
