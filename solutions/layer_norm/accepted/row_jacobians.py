import numpy as np


def layer_norm(x, gamma, beta, grad_out, eps):
    D = len(gamma)
    centring = np.eye(D) - 1 / D
    out, grad_x, grad_gamma = [], [], np.zeros(D)
    for row, gradient in zip(x, grad_out):
        centred = centring @ row
        std = np.sqrt(centred @ centred / D + eps)
        jacobian = centring / std - np.outer(centred, centred) / (D * std**3)
        out.append(gamma * centred / std + beta)
        grad_x.append((gradient * gamma) @ jacobian)
        grad_gamma += gradient * centred / std
    return np.array(out), np.array(grad_x), grad_gamma, np.ones(len(x)) @ grad_out
