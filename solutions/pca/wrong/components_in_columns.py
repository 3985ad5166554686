"""The components are returned as columns, in the shape (D, k). Each should be a row."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
    components = vectors.T[::-1][:k]
    return components.T, values[::-1][:k], Z @ components.T
