"""The variances are the singular values divided by N - 1. A singular value is the root of a sum of
squares, so square it first."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    U, S, Vt = np.linalg.svd(Z, full_matrices=False)
    return Vt[:k], S[:k] / (len(X) - 1), Z @ Vt[:k].T
