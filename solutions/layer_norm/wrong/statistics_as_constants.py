"""grad_x treats the mean and the variance as constants. Both depend on every value of the row, and
each adds a term."""

import numpy as np


def layer_norm(x, gamma, beta, grad_out, eps):
    std = np.sqrt(x.var(axis=1, keepdims=True) + eps)  # (N, 1)
    z = (x - x.mean(axis=1, keepdims=True)) / std
    out = gamma * z + beta

    g = grad_out * gamma  # the gradient of z
    grad_x = g / std
    return out, grad_x, (grad_out * z).sum(axis=0), grad_out.sum(axis=0)
