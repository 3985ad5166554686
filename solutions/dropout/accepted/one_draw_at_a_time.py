import numpy as np


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng

    def forward(self, x, training):
        if training:
            self.kept = [index for index in np.ndindex(x.shape) if self.rng.uniform() > self.p]
            return self.thinned(x)
        return x.copy()

    def backward(self, dy):
        return self.thinned(dy)

    def thinned(self, values):
        result = np.zeros(values.shape)
        for index in self.kept:
            result[index] = values[index] / (1 - self.p)
        return result
