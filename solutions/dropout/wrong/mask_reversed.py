"""The values that should be dropped are kept, and the others are dropped. A value is kept where its
number is at least p: check the comparison, and whether your mask marks the kept values or the
dropped."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng
        self.scale = 1 / (1 - p) if p < 1 else 0.0

    def forward(self, x, training):
        if not training:
            return x
        self.kept = self.rng.random(x.shape) < self.p
        return x * self.kept * self.scale

    def backward(self, dy):
        return dy * self.kept * self.scale
