import numpy as np


def rope(x, offset, base):
    x = x.astype(np.float32)
    T, D = x.shape[-2:]
    exponents = np.arange(D // 2, dtype=np.float32).repeat(2) * 2 / D
    positions = np.arange(offset, offset + T, dtype=np.float32)
    angles = positions[:, None] * np.exp(-exponents * np.log(np.float32(base)))
    quarter_turn = np.stack([-x[..., 1::2], x[..., ::2]], axis=-1).reshape(x.shape)
    return x * np.cos(angles) + quarter_turn * np.sin(angles)
