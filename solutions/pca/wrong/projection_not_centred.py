"""The components and variances are right, but the samples are projected as they came. Project the
centred data."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
    components = vectors.T[::-1][:k]
    return components, values[::-1][:k], X @ components.T
