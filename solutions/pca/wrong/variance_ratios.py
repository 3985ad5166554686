"""The variances are given as shares of the total. Return the eigenvalues themselves."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
    components = vectors.T[::-1][:k]
    return components, values[::-1][:k] / values.sum(), Z @ components.T
