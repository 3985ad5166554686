"""The numbers are drawn from a normal distribution, as by randn. They should be uniform, from 0 up
to 1."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng
        self.scale = 1 / (1 - p) if p < 1 else 0.0

    def forward(self, x, training):
        if not training:
            return x
        self.kept = self.rng.randn(*x.shape) >= self.p
        return x * self.kept * self.scale

    def backward(self, dy):
        return dy * self.kept * self.scale
