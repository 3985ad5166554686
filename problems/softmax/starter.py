import numpy as np


def softmax(x: np.ndarray, axis: int) -> np.ndarray:
    """Turn each slice along `axis` into probabilities.

    x: floats, any shape
    axis: may be negative, to count from the end
    Returns a float array of the same shape as x.
    """
    pass
