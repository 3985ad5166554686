import numpy as np


def softmax(x, axis):
    x = np.moveaxis(x.astype(np.float32), axis, 0)
    top = x.max(axis=0)
    log_total = top + np.log(np.exp(x - top).sum(axis=0))
    return np.moveaxis(np.exp(x - log_total), 0, axis)
