import numpy as np


def max_pool2d(x, grad_out, size, stride):
    x, unclaimed = x.astype(np.float32), grad_out.astype(np.float32)
    H, W = x.shape[2:]
    places = [
        np.s_[..., u : H - size + u + 1 : stride, v : W - size + v + 1 : stride]
        for u, v in np.ndindex(size, size)
    ]
    out = np.max([x[place] for place in places], axis=0)
    grad_x = np.zeros_like(x)
    for place in places:
        wins = x[place] == out
        grad_x[place] += wins * unclaimed
        unclaimed[wins] = 0
    return out, grad_x
