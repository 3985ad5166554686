import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv2d(x: list, W: list, b: list) -> np.ndarray:
    x, W, b = (np.asarray(values, dtype=float) for values in (x, W, b))
    patches = sliding_window_view(x, W.shape[2:], axis=(2, 3))  # (N, C_in, H_out, W_out, KH, KW)
    return np.einsum("ncijuv,ocuv->noij", patches, W) + b[:, None, None]
