import numpy as np


def conv2d_backward(
    x: np.ndarray, kernel: np.ndarray, grad_out: np.ndarray, stride: int, padding: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Turn the gradient of a convolution's output into those of its input, kernel and bias.

    x: (N, C_in, H, W); kernel: (C_out, C_in, KH, KW); grad_out: (N, C_out, H_out, W_out)
    Returns (grad_x, grad_kernel, grad_bias), shaped like x, like kernel, and (C_out,).
    """
    pass
