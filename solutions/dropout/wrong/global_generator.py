"""The mask comes from NumPy's global generator. Draw from the rng that the layer was given."""

import numpy as np


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng
        self.scale = 1 / (1 - p) if p < 1 else 0.0

    def forward(self, x, training):
        if not training:
            return x
        self.kept = np.random.random(x.shape) >= self.p
        return x * self.kept * self.scale

    def backward(self, dy):
        return dy * self.kept * self.scale
