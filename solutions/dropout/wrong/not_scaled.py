"""The right values are dropped, but those that are kept are not scaled up. Divide them by 1 - p, so
that their mean stays the same."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng

    def forward(self, x, training):
        if not training:
            return x
        self.kept = self.rng.random(x.shape) >= self.p
        return x * self.kept

    def backward(self, dy):
        return dy * self.kept
