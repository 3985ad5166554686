import numpy as np


def rope(x: np.ndarray, offset: int = 0, base: float = 10000.0) -> np.ndarray:
    """Rotate each pair of neighbouring features by an angle that grows with the position.

    x: (N, T, D), where D is even
    offset: the position of x[:, 0]
    Returns a float array, (N, T, D).
    """
    pass
