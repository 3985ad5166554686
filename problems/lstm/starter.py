import numpy as np


def lstm(
    x: np.ndarray, h0: np.ndarray, c0: np.ndarray, W_x: np.ndarray, W_h: np.ndarray, b: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Run an LSTM layer over each sequence. The blocks are in the order i, f, g, o.

    x: (N, T, D); h0 and c0: (N, H)
    W_x: (D, 4 * H); W_h: (H, 4 * H); b: (4 * H,)
    Returns (outputs, h, c), of shapes (N, T, H), (N, H) and (N, H).
    """
    pass
