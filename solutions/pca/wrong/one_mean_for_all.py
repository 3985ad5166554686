"""One mean, of all the values, is subtracted from every column. Each column needs its own: give the
mean an axis."""

import numpy as np


def pca(X, k):
    Z = X - X.mean()
    values, vectors = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
    components = vectors.T[::-1][:k]
    return components, values[::-1][:k], Z @ components.T
