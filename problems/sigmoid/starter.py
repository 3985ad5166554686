import numpy as np


def sigmoid(x: np.ndarray) -> np.ndarray:
    """The sigmoid of each element.

    x: floats, any shape
    Returns a float array of the same shape.
    """
    pass
