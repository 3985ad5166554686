import math

import numpy as np


def cross_entropy(logits, labels):
    loss, grad = 0.0, []
    for row, label in zip(logits.tolist(), labels.tolist()):
        top = max(row)
        weights = [math.exp(value - top) for value in row]
        total = sum(weights)
        loss += top + math.log(total) - row[label]
        grad.append([weight / total - (c == label) for c, weight in enumerate(weights)])
    return loss / len(labels), np.array(grad) / len(labels)
