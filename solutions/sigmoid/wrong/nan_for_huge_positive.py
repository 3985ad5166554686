"""Huge positive inputs give NaN. An exp overflows there, and the infinity is then divided by
infinity, or multiplied by a mask of 0. Use a form in which neither can happen."""

import numpy as np


def sigmoid(x):
    return np.exp(x) / (1 + np.exp(x))
