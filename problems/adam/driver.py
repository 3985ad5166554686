import numpy as np


def run(Adam, learning_rate, beta1, beta2, eps, weights, gradients):
    optimizer = Adam(learning_rate, beta1, beta2, eps)
    path = []
    for gradient in gradients:
        weights = optimizer.update(weights, gradient)
        if not isinstance(weights, np.ndarray):
            return weights  # for the judge to name; passed back in, it would only cause a crash
        path.append(weights.copy())  # the next step may work in place
    return np.array(path)
