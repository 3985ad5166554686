"""An array is used where Python needs one True or False: in an if, or in the built-in max or min.
Each element needs its own choice, which np.where or a mask can make."""

import numpy as np


def sigmoid(x):
    if x >= 0:
        return 1 / (1 + np.exp(-x))
    return np.exp(x) / (1 + np.exp(x))
