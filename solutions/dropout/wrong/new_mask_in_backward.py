"""The backward pass draws a mask of its own. It must use the one from the last forward pass."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng
        self.scale = 1 / (1 - p) if p < 1 else 0.0

    def forward(self, x, training):
        if not training:
            return x
        self.kept = self.rng.random(x.shape) >= self.p
        return x * self.kept * self.scale

    def backward(self, dy):
        return dy * (self.rng.random(dy.shape) >= self.p) * self.scale
