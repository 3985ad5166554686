import numpy as np


def layer_norm(
    x: np.ndarray, gamma: np.ndarray, beta: np.ndarray, grad_out: np.ndarray, eps: float = 1e-5
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Normalize each row, scale and shift it, and work out the gradients.

    x and grad_out: (N, D); gamma and beta: (D,)
    Returns (out, grad_x, grad_gamma, grad_beta), of shapes (N, D), (N, D), (D,) and (D,).
    """
    pass
