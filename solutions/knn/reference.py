import numpy as np


def knn(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray, k: int) -> np.ndarray:
    squared = ((X_test[:, None] - X_train) ** 2).sum(axis=2)  # (M, N)
    voters = y_train[squared.argsort(axis=1)[:, :k]]  # (M, k)
    votes = (voters[:, :, None] == np.arange(y_train.max() + 1)).sum(axis=1)  # (M, labels)
    return votes.argmax(axis=1)  # the first maximum, so the smallest label
