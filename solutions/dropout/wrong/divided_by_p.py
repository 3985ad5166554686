"""The kept values are divided by p, the probability of being dropped. Divide by the probability of
being kept."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng
        self.scale = 1 / p if p > 0 else 0.0

    def forward(self, x, training):
        if not training:
            return x
        self.kept = self.rng.random(x.shape) >= self.p
        return x * self.kept * self.scale

    def backward(self, dy):
        return dy * self.kept * self.scale
