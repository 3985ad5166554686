"""The gradient is lost where x is 0, as if the mask were read from the zeros of the output. A 0
that was kept still passes its gradient, so keep the mask itself."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng
        self.scale = 1 / (1 - p) if p < 1 else 0.0

    def forward(self, x, training):
        if not training:
            return x
        self.kept = self.rng.random(x.shape) >= self.p
        self.y = x * self.kept * self.scale
        return self.y

    def backward(self, dy):
        return dy * (self.y != 0) * self.scale
