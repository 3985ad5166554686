import numpy as np


def conv2d_strided(
    x: np.ndarray, kernel: np.ndarray, bias: np.ndarray, stride: int, padding: int
) -> np.ndarray:
    """Pad each image with zeros, then slide each filter over it, `stride` places at a time.

    x: (N, C_in, H, W); kernel: (C_out, C_in, KH, KW); bias: (C_out,)
    Returns a float array, (N, C_out, H_out, W_out).
    """
    pass
