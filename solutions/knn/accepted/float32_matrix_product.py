import numpy as np


def knn(X_train, y_train, X_test, k):
    train, test = X_train.astype(np.float32), X_test.astype(np.float32)
    # A test point's own length is the same for all its neighbours, so it is left out.
    scores = (train * train).sum(axis=1) - 2 * test @ train.T
    votes_here = scores <= np.partition(scores, k - 1, axis=1)[:, k - 1, None]
    labels = np.unique(y_train)
    votes = votes_here.astype(np.float32) @ (y_train[:, None] == labels)
    return labels[votes.argmax(axis=1)].astype(np.int32)
