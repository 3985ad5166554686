import numpy as np


def pca(X, k):
    X = X.astype(np.float32)
    U, S, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    return Vt[:k], S[:k] ** 2 / (len(X) - 1), (U * S)[:, :k]
