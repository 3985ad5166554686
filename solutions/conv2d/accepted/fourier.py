import numpy as np


def conv2d(x, W, b):
    x, W = np.array(x), np.array(W)
    height, width = x.shape[2:]
    spectra = np.fft.fft2(x)[:, None] * np.fft.fft2(W, (height, width)).conj()
    circular = np.fft.ifft2(spectra.sum(axis=2)).real
    valid = circular[:, :, : height - W.shape[2] + 1, : width - W.shape[3] + 1]
    return valid + np.reshape(b, (-1, 1, 1))
