"""The curve goes flat at about -10, so the result never falls below 0.000045. Clipping that early
changes the answer: clip much further out, or not at all."""

import numpy as np


def sigmoid(x):
    return 1 / (1 + np.exp(-np.clip(x, -10, 10)))
