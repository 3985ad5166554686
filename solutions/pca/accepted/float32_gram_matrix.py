import numpy as np


def pca(X, k):
    # Z Z^T has the same nonzero eigenvalues as Z^T Z, and its eigenvectors give the projection.
    X = X.astype(np.float32)
    Z = X - X.mean(axis=0)
    values, vectors = np.linalg.eigh(Z @ Z.T)
    values, vectors = np.flip(values[-k:]), np.fliplr(vectors[:, -k:])
    lengths = np.sqrt(values)
    return (Z.T @ vectors / lengths).T, values / (len(X) - 1), vectors * lengths
