import numpy as np


def nearest(inputs, expected, actual):
    """Each component may have either sign, and its column of the projection must follow it."""
    signs = np.where((expected["components"] * actual["components"]).sum(axis=1) < 0, -1, 1)
    return {
        "components": expected["components"] * signs[:, None] + 0.0,  # turns -0.0 into 0.0
        "variances": expected["variances"],
        "projected": expected["projected"] * signs + 0.0,
    }
