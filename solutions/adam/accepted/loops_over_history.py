import math


def weighted_mean(values, beta):
    """A corrected average is a mean in which each value counts beta times as much as the next."""
    shares = [beta**age for age in reversed(range(len(values)))]
    return sum(share * value for share, value in zip(shares, values)) / sum(shares)


class Adam:
    def __init__(self, learning_rate, beta1, beta2, eps):
        self.rate, self.beta1, self.beta2, self.eps = learning_rate, beta1, beta2, eps
        self.history = []

    def update(self, weights, gradient):
        self.history.append(gradient.tolist())
        for p, seen in enumerate(zip(*self.history)):
            size = math.sqrt(weighted_mean([g * g for g in seen], self.beta2))
            weights[p] -= self.rate * weighted_mean(seen, self.beta1) / (size + self.eps)
        return weights
