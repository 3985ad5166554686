"""In grad_x, the sums along a row are divided by N, the number of rows. The mean and the variance
are taken over D values."""

import numpy as np


def layer_norm(x, gamma, beta, grad_out, eps):
    std = np.sqrt(x.var(axis=1, keepdims=True) + eps)  # (N, 1)
    z = (x - x.mean(axis=1, keepdims=True)) / std
    out = gamma * z + beta

    g = grad_out * gamma  # the gradient of z
    through_mean = g.sum(axis=1, keepdims=True) / len(x)
    through_variance = z * (g * z).sum(axis=1, keepdims=True) / len(x)
    grad_x = (g - through_mean - through_variance) / std
    return out, grad_x, (grad_out * z).sum(axis=0), grad_out.sum(axis=0)
