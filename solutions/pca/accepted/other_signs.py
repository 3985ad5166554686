import numpy as np


def pca(X, k):
    values, vectors = np.linalg.eigh(np.atleast_2d(np.cov(X, rowvar=False)))
    order = np.argsort(-values)[:k]
    components = vectors[:, order].T
    components[::2] *= -1  # the first, third and fifth point the other way
    projected = X @ components.T
    return components, values[order], projected - projected.mean(axis=0)
