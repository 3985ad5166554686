import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def conv2d_backward(x, kernel, grad_out, stride, padding):
    H, W = x.shape[2:]
    KH, KW = kernel.shape[2:]
    padded = np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    patches = sliding_window_view(padded, (KH, KW), axis=(2, 3))
    spread = np.zeros(grad_out.shape[:2] + patches.shape[2:4])
    spread[:, :, ::stride, ::stride] = grad_out
    full = np.pad(spread, [(0, 0), (0, 0), (KH - 1, KH - 1), (KW - 1, KW - 1)])
    around = sliding_window_view(full, (KH, KW), axis=(2, 3))[:, :, padding:, padding:]
    return (
        np.einsum("noijuv,ocuv->ncij", around[:, :, :H, :W], np.flip(kernel, (2, 3))),
        np.einsum("noij,ncijuv->ocuv", spread, patches),
        np.einsum("noij->o", grad_out),
    )
