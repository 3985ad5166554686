import math

import numpy as np


def gelu(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The exact GELU of each element, and its derivative.

    x: floats, any shape
    Returns (y, dy), two float arrays of the same shape as x.
    """
    pass
