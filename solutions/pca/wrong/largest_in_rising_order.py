"""The right k components come in the wrong order. The one with the largest variance should be
first."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
    components = vectors.T[-k:]
    return components, values[-k:], Z @ components.T
