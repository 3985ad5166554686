"""Every training call drops the same values. Either the first mask is kept, or the generator is
copied or reset. Each training call needs a new draw."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng
        self.scale = 1 / (1 - p) if p < 1 else 0.0
        self.kept = None

    def forward(self, x, training):
        if not training:
            return x
        if self.kept is None:
            self.kept = self.rng.random(x.shape) >= self.p
        return x * self.kept * self.scale

    def backward(self, dy):
        return dy * self.kept * self.scale
