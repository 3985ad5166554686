"""Each feature is divided by its standard deviation, which gives the components of the correlation
matrix. Only centre the features."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    spread = X.std(axis=0)
    Z = Z / np.where(spread > 0, spread, 1)
    values, vectors = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
    components = vectors.T[::-1][:k]
    return components, values[::-1][:k], Z @ components.T
