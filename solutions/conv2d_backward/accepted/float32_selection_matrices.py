import numpy as np


def meets(length, window, outputs, stride, padding):
    """1 where an output, at a place in the kernel, reads a pixel. The border has no pixels."""
    read = stride * np.arange(outputs)[:, None] + np.arange(window) - padding
    return np.float32(read[:, :, None] == np.arange(length))


def conv2d_backward(x, kernel, grad_out, stride, padding):
    x, kernel, grad_out = np.float32(x), np.float32(kernel), np.float32(grad_out)
    rows, columns = (
        meets(x.shape[axis], kernel.shape[axis], grad_out.shape[axis], stride, padding)
        for axis in (2, 3)
    )
    by_row = np.einsum("noij,iuh->nojuh", grad_out, rows)
    by_pixel = np.einsum("nojuh,jvw->nouvhw", by_row, columns)
    return (
        np.einsum("nouvhw,ocuv->nchw", by_pixel, kernel),
        np.einsum("nouvhw,nchw->ocuv", by_pixel, x),
        np.einsum("noij->o", grad_out),
    )
