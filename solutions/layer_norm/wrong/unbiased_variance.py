"""The variance divides by D - 1. It must be the biased one, which divides by D."""

import numpy as np


def layer_norm(x, gamma, beta, grad_out, eps):
    std = np.sqrt(x.var(axis=1, ddof=1, keepdims=True) + eps)  # (N, 1)
    z = (x - x.mean(axis=1, keepdims=True)) / std
    out = gamma * z + beta

    g = grad_out * gamma  # the gradient of z
    through_mean = g.mean(axis=1, keepdims=True)
    through_variance = z * (g * z).mean(axis=1, keepdims=True)
    grad_x = (g - through_mean - through_variance) / std
    return out, grad_x, (grad_out * z).sum(axis=0), grad_out.sum(axis=0)
