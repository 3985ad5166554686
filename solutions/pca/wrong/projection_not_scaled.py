"""Each column of the projection has length 1, as the left singular vectors do. They still have to
be multiplied by the singular values."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    U, S, Vt = np.linalg.svd(Z, full_matrices=False)
    return Vt[:k], S[:k] ** 2 / (len(X) - 1), U[:, :k]
