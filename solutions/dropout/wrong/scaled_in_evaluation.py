"""Training is left unscaled, and evaluation is multiplied by 1 - p. That is the original dropout.
The inverted form divides in training, and leaves evaluation alone."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng

    def forward(self, x, training):
        if not training:
            return x * (1 - self.p)
        self.kept = self.rng.random(x.shape) >= self.p
        return x * self.kept

    def backward(self, dy):
        return dy * self.kept
