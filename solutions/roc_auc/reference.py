import numpy as np


def roc_auc(labels: np.ndarray, scores: np.ndarray) -> float:
    positive = scores[labels == 1][:, None]  # (P, 1)
    negative = scores[labels == 0]  # (Q,), so a comparison gives every pair
    return float((positive > negative).mean() + 0.5 * (positive == negative).mean())
