import numpy as np


def conv2d(x: list, W: list, b: list) -> np.ndarray:
    """Slide each filter over each image, with stride 1 and no padding.

    x: nested lists, (N, C_in, H, W)
    W: nested lists, (C_out, C_in, KH, KW)
    b: a list, (C_out,)
    Returns a float array, (N, C_out, H - KH + 1, W - KW + 1).
    """
    pass
