import numpy as np


def layer_norm(x, gamma, beta, grad_out, eps):
    x, gamma, beta, grad_out = (a.astype(np.float32) for a in (x, gamma, beta, grad_out))
    D = len(gamma)
    centred = x - x.sum(axis=1)[:, None] / D
    scale = ((centred**2).sum(axis=1)[:, None] / D + eps) ** -0.5
    z = centred * scale

    grad_z = grad_out * gamma
    grad_variance = -0.5 * scale**3 * (grad_z * centred).sum(axis=1)[:, None]
    grad_centred = grad_z * scale + grad_variance * 2 * centred / D
    grad_x = grad_centred - grad_centred.sum(axis=1)[:, None] / D
    return z * gamma + beta, grad_x, np.einsum("nd,nd->d", grad_out, z), sum(grad_out)
