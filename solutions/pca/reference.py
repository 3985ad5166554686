import numpy as np


def pca(X: np.ndarray, k: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z.T @ Z / (len(X) - 1))  # smallest first, vectors in columns
    components = vectors.T[::-1][:k]  # (k, D)
    return components, values[::-1][:k], Z @ components.T
