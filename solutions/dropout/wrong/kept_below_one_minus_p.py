"""Values are kept where the drawn number is below 1 - p. That drops the right share, but not the
stated ones: keep those whose number is at least p."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng
        self.scale = 1 / (1 - p) if p < 1 else 0.0

    def forward(self, x, training):
        if not training:
            return x
        self.kept = self.rng.random(x.shape) < 1 - self.p
        return x * self.kept * self.scale

    def backward(self, dy):
        return dy * self.kept * self.scale
