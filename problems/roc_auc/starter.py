import numpy as np


def roc_auc(labels: np.ndarray, scores: np.ndarray) -> float:
    """The share of (positive, negative) pairs in which the positive scores higher. A tie is half.

    labels: integers, 0 or 1, with at least one of each, (N,)
    scores: floats, (N,)
    """
    pass
