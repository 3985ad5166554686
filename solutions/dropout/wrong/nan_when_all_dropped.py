"""When p is 1, zeros are divided by 1 - p, which gives NaN. Every value is dropped then, and the
result should be zeros."""


class Dropout:
    def __init__(self, p, rng):
        self.p, self.rng = p, rng

    def forward(self, x, training):
        if not training:
            return x
        self.kept = self.rng.random(x.shape) >= self.p
        return x * self.kept / (1 - self.p)

    def backward(self, dy):
        return dy * self.kept / (1 - self.p)
