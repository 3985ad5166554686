"""The points are assigned anew after each single centre moves. Assign them all first, then move
every centre by that one assignment."""


def nearest(X, centres):
    return ((X[:, None] - centres) ** 2).sum(axis=2).argmin(axis=1)


def kmeans(X, start, steps):
    centres = start.copy()
    for _ in range(steps):
        for k in range(len(centres)):
            members = X[nearest(X, centres) == k]
            if len(members):
                centres[k] = members.mean(axis=0)
    return centres, nearest(X, centres)
