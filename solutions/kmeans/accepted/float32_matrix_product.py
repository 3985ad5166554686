import numpy as np


def kmeans(X, start, steps):
    X, centres = X.astype(np.float32), start.astype(np.float32)

    def assign():
        # A point's own length is the same for every centre, so it is left out.
        return ((centres * centres).sum(axis=1) - 2 * X @ centres.T).argmin(axis=1)

    for _ in range(steps):
        members = np.eye(len(centres), dtype=np.float32)[assign()].T
        counts = members.sum(axis=1, keepdims=True)
        np.divide(members @ X, counts, out=centres, where=counts > 0)
    return centres, assign().astype(np.int32)
