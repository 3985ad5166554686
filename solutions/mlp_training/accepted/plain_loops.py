import math

import numpy as np


def dot(left, right):
    return sum(a * b for a, b in zip(left, right))


def mlp_training(X, y, W1, b1, W2, b2, learning_rate, steps):
    # One list for each unit: its incoming weights, then its bias.
    hidden, last = np.vstack([W1, b1]).T.tolist(), np.vstack([W2, b2]).T.tolist()
    losses = []
    for _ in range(steps):
        loss, changes = 0.0, []
        for sample, label in zip(X.tolist(), y.tolist()):
            x = [*sample, 1.0]
            a = [*(math.tanh(dot(unit, x)) for unit in hidden), 1.0]
            odds = [math.exp(dot(unit, a)) for unit in last]
            loss += math.log(sum(odds) / odds[label])
            errors = [value / sum(odds) - (c == label) for c, value in enumerate(odds)]
            changes += [(unit, error, a) for unit, error in zip(last, errors)]
            for unit, value, outgoing in zip(hidden, a, zip(*last)):
                changes.append((unit, dot(errors, outgoing) * (1 - value * value), x))
        for unit, error, seen in changes:
            for k, value in enumerate(seen):
                unit[k] -= learning_rate * error * value / len(X)
        losses.append(loss / len(X))
    first, second = np.array(hidden).T, np.array(last).T
    return np.array(losses), first[:-1], first[-1], second[:-1], second[-1]
