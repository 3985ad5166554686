import numpy as np


def draw(rng, sizes, drawn):
    X, start, kind = drawn["X"], drawn["start"], rng.rand()
    if kind < 0.3 and sizes["K"] <= sizes["N"]:
        return {"start": X[rng.choice(sizes["N"], sizes["K"], replace=False)]}
    if kind > 0.6:
        # Centres that begin in one corner take several steps to spread out.
        return {"start": np.round(start / 4 - 4, 2)}


def check(inputs):
    X, centres = inputs["X"], inputs["start"].copy()
    for _ in range(inputs["steps"] + 1):
        squared = ((X[:, None] - centres) ** 2).sum(axis=2)
        if (np.diff(np.sort(squared)[:, :2]) < 0.01).any():
            return "a point's nearest centre must always lead by 0.01 in squared distance"
        labels = squared.argmin(axis=1)
        for k in set(labels.tolist()):
            centres[k] = X[labels == k].mean(axis=0)


def cases(make):
    def case(name, X, start, steps, example=False):
        make(name, inputs={"X": X, "start": start, "steps": steps}, example=example)

    def line(name, X, start, steps):
        case(name, np.c_[X], np.c_[start], steps)

    def shaped(name, *sizes):
        make(name, dict(zip(("N", "D", "K", "steps"), sizes)))

    points = [[0, 0], [2, 0], [7, 2], [9, 4]]
    case("worked example", points, [[-1, 0], [3, 0], [-8, 8]], 1, example=True)
    line("one point, one centre", [1.5], [-2], 1)
    case("one cluster", [[0, 1], [1, 5], [8, 3]], [[-4, 2]], 2)
    case("already converged", [[0, 1], [2, 3], [7, -1], [9, -3]], [[1, 2], [8, -2]], 3)
    case("a centre on every point", points[:3], points[2::-1], 2)
    line("centres keep their order", [-6, -5, 0, 1, 7, 9], [6, -4, 2], 2)
    line("a label changes after the last move", [0, 2, 9, 10], [0, 3], 1)
    line("a second step moves the centres again", [0, 2, 9, 10], [0, 3], 2)
    line("the first cluster is empty", [1, 2, 6, 8], [-9, 0, 5], 1)
    line("the last cluster is empty", [-4, -3, 1, 2], [-5, 3, 9], 3)
    line("an empty cluster wins a point later", [1, 8, 9], [-1, 2], 2)
    line("a cluster empties after it has moved", [-4, -3, 2.5, 4], [-7, 0, 7], 3)
    case("more centres than points", [[1, 2], [5, -3]], [[9, 9], [4, -1], [-8, 3], [0, 1]], 2)
    line("a repeated point counts each time", [1, 1, 1, 5, -7], [2, -5], 1)
    line("one centre settles before the other two", [-9, 0, 2, 3.5, 9, 10], [-9, 0, 3], 4)
    line("small moves", [0, 0.2, 0.9, 1], [0, 0.1], 2)
    case("Euclidean, not Manhattan", [[0, 0], [4, 0], [2, 3]], [[3, 0], [2, 2]], 1)
    case("differences of opposite signs", [[0, 0], [4, -3]], [[3, -3], [1, 1]], 1)
    case("values at the bounds", [[10, -10], [-10, 10], [10, -9]], [[-10, 9], [9, -10]], 2)
    crawl = [-9, -8.5, -6.5, -6, -5, -4, -3.5, -2.5, -2, -1, -0.5, 0, 1, 8.5]
    line("still moving in the tenth step", crawl, crawl[:4], 10)
    shaped("all sizes equal", 3, 3, 3, 3)
    shaped("more features than points", 4, 5, 2, 2)
    shaped("many points, one step", 25, 2, 4, 1)
    shaped("largest sizes", 40, 5, 6, 10)
