import numpy as np


def column_centre(x: np.ndarray) -> np.ndarray:
    return x - x.mean(axis=0)
