import numpy as np


def nearest(X: np.ndarray, centres: np.ndarray) -> np.ndarray:
    squared = ((X[:, None] - centres) ** 2).sum(axis=2)  # (N, K)
    return squared.argmin(axis=1)


def kmeans(X: np.ndarray, start: np.ndarray, steps: int) -> tuple[np.ndarray, np.ndarray]:
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        for k in np.unique(labels):  # an empty cluster is not among these, so it stays
            centres[k] = X[labels == k].mean(axis=0)
    return centres, nearest(X, centres)
