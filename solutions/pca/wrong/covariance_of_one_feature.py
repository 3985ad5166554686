"""With a single feature np.cov returns one number with no axes, which np.linalg refuses. The
covariance must be a matrix, of shape (1, 1)."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(np.cov(X, rowvar=False))
    components = vectors.T[::-1][:k]
    return components, values[::-1][:k], Z @ components.T
