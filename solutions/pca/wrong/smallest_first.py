"""The components are those of the smallest variances. np.linalg.eigh and np.argsort both put the
smallest first."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
    components = vectors.T[:k]
    return components, values[:k], Z @ components.T
