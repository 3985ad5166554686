"""The curve falls from 1 to 0, where it should rise: this is sigmoid(-x), which is 1 - sigmoid(x).
Check the sign of the exponent, and what stands in the numerator."""

import numpy as np


def sigmoid(x):
    return 1 / (1 + np.exp(x))
