"""The variances are N - 1 times too large: they are sums of squares that were never divided."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z.T @ Z)
    components = vectors.T[::-1][:k]
    return components, values[::-1][:k], Z @ components.T
