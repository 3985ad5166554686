import numpy as np


def draw(rng, sizes, drawn):
    # A few classes of equal size give close votes, and ties.
    classes = rng.choice(10, rng.randint(2, 5), replace=False)
    changed = {"y_train": rng.permutation(np.resize(classes, sizes["N"]))}
    if rng.rand() < 0.15:
        # Whole numbers keep a distance of 0 exact, however it is computed.
        X_train, X_test = drawn["X_train"].round() + 0.0, drawn["X_test"].round() + 0.0
        X_test[0] = X_train[rng.randint(sizes["N"])]
        changed.update(X_train=X_train, X_test=X_test)
    return changed


def check(inputs):
    squared = np.sort(((inputs["X_test"][:, None] - inputs["X_train"]) ** 2).sum(axis=2))
    k = inputs["k"]
    if k < squared.shape[1] and (squared[:, k] - squared[:, k - 1]).min() < 0.01:
        return "the k-th nearest point must be nearer than the next by 0.01 in squared distance"


def cases(make):
    def case(name, X_train, y_train, X_test, k, example=False):
        inputs = {"X_train": X_train, "y_train": y_train, "X_test": X_test, "k": k}
        make(name, inputs=inputs, example=example)

    def line(name, X_train, y_train, X_test, k):
        case(name, np.c_[X_train], y_train, np.c_[X_test], k)

    def shaped(name, *sizes):
        make(name, dict(zip(("N", "M", "D", "k"), sizes)))

    points = [[0, 0], [2, 0], [0, 3], [5, 5]]
    case("worked example", points, [2, 1, 2, 7], [[0, 1], [4, 4]], 3, example=True)
    line("one training point", [1.5], [4], [-2], 1)
    line("the nearest alone", [-3, 0, 4], [5, 0, 9], [3, -2, 0.5], 1)
    line("two far points outvote a near one", [0, 4, 5, 10], [1, 6, 6, 1], [0.25], 3)
    line("a tie goes to the smaller label", [0, 1, 9], [3, 1, 0], [0.25, 0.75], 2)
    line("ties with labels 8 and 9", [0, 1, 6, 7], [8, 3, 2, 9], [0.25, 6.75], 2)
    line("the smallest label is not in the tie", [0, 1, 2, 3, 4, 9], [0, 6, 4, 6, 4, 6], [0], 5)
    line("most votes without a majority", [0, 1, 2, 3, 4, 9], [1, 2, 7, 3, 7, 1], [0.5], 5)
    line("every training point votes", [0, 1, 2, 8, 9], [4, 4, 5, 5, 5], [0, 9], 5)
    line("labels with gaps", [-4, -3, 3, 4, 5], [9, 9, 5, 5, 5], [-5, 4.25], 3)
    line("label 0 wins", [0, 1, 2, 7], [0, 3, 0, 3], [0.75], 3)
    line("voters at equal distances", [-1, 1, 0.5, 6], [5, 5, 2, 2], [0], 3)
    line("a repeated point votes twice", [2, 2, 1, 7], [6, 6, 3, 3], [0], 3)
    line("distances below 1", [0.9, 0.5, 0.2], [1, 2, 3], [0, 0.55], 1)
    case("test points that are training points", points, [3, 1, 2, 0], points[:3], 1)
    # For these, |a|² + |b|² - 2ab can round to just below 0, whose root is NaN.
    inexact = [[-0.4, 0.7], [-3.4, -3.9], [2.4, -4.6], [2.4, 4.6], [0.2, -3.7], [-1.7, -2.7]]
    case("a distance of 0 that may round below 0", inexact, [0, 1, 2, 3, 4, 5], inexact, 1)
    case("Euclidean, not Manhattan", [[3, 0], [2, 2]], [0, 1], [[0, 0]], 1)
    case("every feature counts", [[3, 3], [4, 0]], [0, 1], [[0, 0]], 1)
    case("differences of opposite signs", [[3, -3], [1, 1]], [0, 1], [[0, 0]], 1)
    case("features are not rescaled", [[-10, 0], [2, 1], [-3, 0]], [0, 1, 2], [[0, 0]], 1)
    shaped("all sizes equal", 4, 4, 4, 3)
    shaped("more test points than training points", 5, 12, 2, 2)
    shaped("even k", 16, 10, 3, 4)
    shaped("large k", 30, 8, 2, 15)
    shaped("largest sizes", 40, 12, 5, 7)
