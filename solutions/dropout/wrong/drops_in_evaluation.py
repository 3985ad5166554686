"""Values are dropped in evaluation too. When training is false, they should pass unchanged."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng
        self.scale = 1 / (1 - p) if p < 1 else 0.0

    def forward(self, x, training):
        self.kept = self.rng.random(x.shape) >= self.p
        return x * self.kept * self.scale

    def backward(self, dy):
        return dy * self.kept * self.scale
