"""A component and its column of the projection have opposite signs. Either sign is right, but they
must agree: if you flip a component, project afterwards."""

import numpy as np


def pca(X, k):
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z.T @ Z / (len(X) - 1))
    components = vectors.T[::-1][:k]
    projected = Z @ components.T
    largest = components[np.arange(k), np.abs(components).argmax(axis=1)]
    return components * np.sign(largest)[:, None], values[::-1][:k], projected
