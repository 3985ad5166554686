import numpy as np


def sigmoid(x):
    return (1 + np.tanh(x.astype(np.float32) / 2)) / 2
