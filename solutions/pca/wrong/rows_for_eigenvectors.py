"""The components are rows of the matrix of eigenvectors. np.linalg.eigh returns each eigenvector as
a column, so it is the columns that you must reorder and pick."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
    components = vectors[::-1][:k]
    return components, values[::-1][:k], Z @ components.T
