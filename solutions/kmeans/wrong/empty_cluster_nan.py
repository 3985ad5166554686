"""The centre of an empty cluster becomes NaN, from the mean of no points or a division by a count
of 0. It should stay where it is."""


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        labels = nearest(X, centres)
        for k in range(len(centres)):
            centres[k] = X[labels == k].mean(axis=0)
    return centres, nearest(X, centres)
