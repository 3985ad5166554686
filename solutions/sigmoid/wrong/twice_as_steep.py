"""The curve is twice as steep as it should be: this is sigmoid(2x). If you build it from tanh, look
at what tanh is given."""

import numpy as np


def sigmoid(x):
    return (1 + np.tanh(x)) / 2
