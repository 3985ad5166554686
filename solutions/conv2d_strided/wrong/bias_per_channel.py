"""The bias is added once for each input channel. It belongs in each output value once."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv2d_strided(x, kernel, bias, stride, padding):
    padded = np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    every_patch = sliding_window_view(padded, kernel.shape[2:], axis=(2, 3))
    patches = every_patch[:, :, ::stride, ::stride]  # (N, C_in, H_out, W_out, KH, KW)
    return np.einsum("ncijuv,ocuv->noij", patches, kernel) + x.shape[1] * bias[:, None, None]
