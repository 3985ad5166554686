import numpy as np


def knn(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray, k: int) -> np.ndarray:
    """The label that wins the vote of each test point's k nearest training points.

    X_train: floats, (N, D)
    y_train: integers from 0 to 9, (N,)
    X_test: floats, (M, D)
    Returns an integer array, (M,). A tied vote goes to the smallest label.
    """
    pass
