import numpy as np


def max_pool2d(
    x: np.ndarray, grad_out: np.ndarray, size: int, stride: int
) -> tuple[np.ndarray, np.ndarray]:
    """Take the maximum of each window, and send each gradient back to the pixel that held it.

    x: (N, C, H, W); grad_out: (N, C, H_out, W_out)
    Returns (out, grad_x), shaped like grad_out and like x.
    """
    pass
