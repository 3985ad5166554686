"""grad_x is worked out with the kernel the wrong way round. When each output adds to its patch, the
kernel stays as it is. When grad_x is a convolution of grad_out, the kernel is turned by 180°."""

import numpy as np


def conv2d_backward(x, kernel, grad_out, stride, padding):
    H, W = x.shape[2:]
    KH, KW = kernel.shape[2:]
    padded = np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    grad_padded, grad_kernel = np.zeros_like(padded), np.zeros_like(kernel)
    for i, j in np.ndindex(grad_out.shape[2:]):
        top, left = i * stride, j * stride
        patch = np.s_[:, :, top : top + KH, left : left + KW]
        g = grad_out[:, :, i, j]  # (N, C_out)
        grad_padded[patch] += np.einsum("no,ocuv->ncuv", g, kernel[:, :, ::-1, ::-1])
        grad_kernel += np.einsum("no,ncuv->ocuv", g, padded[patch])
    grad_x = grad_padded[:, :, padding : padding + H, padding : padding + W]
    return grad_x, grad_kernel, grad_out.sum(axis=(0, 2, 3))
