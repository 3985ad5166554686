"""The variances are divided by N, and should be divided by N - 1. np.var and a mean of squares both
divide by N."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z.T @ Z / len(X))
    components = vectors.T[::-1][:k]
    return components, values[::-1][:k], Z @ components.T
