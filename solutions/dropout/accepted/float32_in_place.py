import numpy as np


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = np.float32(p), rng

    def forward(self, x, training):
        if not training:
            return x.astype(np.float32)
        self.dropped = self.rng.rand(*x.shape).astype(np.float32) < self.p
        return self.backward(x)

    def backward(self, dy):
        dy[self.dropped] = 0
        dx = dy.astype(np.float32)
        dx[~self.dropped] /= np.float32(1) - self.p
        return dx
