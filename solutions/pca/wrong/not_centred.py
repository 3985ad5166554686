"""The data is not centred, so the components are pulled towards its mean. Subtract each column's
mean first."""

import numpy as np


def pca(X, k):
    values, vectors = np.linalg.eigh(X.T @ X / (len(X) - 1))
    components = vectors.T[::-1][:k]
    return components, values[::-1][:k], X @ components.T
