import numpy as np


def draw(rng, sizes, drawn):
    if rng.rand() < 0.1:
        return {"l2": 0}


def check(inputs):
    X = inputs["X"]
    # The loss curves most at the start, where the sigmoid has its greatest slope, 1/4.
    curvature = np.linalg.norm(np.insert(X, 0, 1, axis=1), 2) ** 2 / (4 * len(X)) + inputs["l2"]
    if inputs["learning_rate"] * curvature > 1.8:  # above 2, rounding errors can grow
        return "learning_rate is too large for this X and l2: descent might not settle"


def cases(make):
    def case(name, X, y, rate, l2, steps, example=False):
        inputs = {"X": X, "y": y, "learning_rate": rate, "l2": l2, "steps": steps}
        make(name, inputs=inputs, example=example)

    def shaped(name, N, D, steps, l2, **inputs):
        make(name, {"N": N, "D": D, "steps": steps}, {"l2": l2, **inputs})

    X, y = [[-1], [1], [2], [2]], [0, 1, 1, 1]
    case("worked example", X, y, 1, 0.2, 1, example=True)
    case("a second step meets the penalty", X, y, 1, 0.2, 2, example=True)
    case("one sample, one step", [[1.5]], [0], 0.5, 0.1, 1)
    case("only the intercept can learn", [[0], [0], [0], [0]], [1, 1, 0, 1], 0.8, 1, 10)
    case("separable, with no penalty", [[-2], [-1], [1], [3]], [0, 0, 1, 1], 1, 0, 200)
    case("separable, with a penalty", [[-2], [-1], [1], [3]], [0, 0, 1, 1], 1, 0.1, 200)
    case("the same point with both labels", [[1, 2], [1, 2], [-1, 0]], [0, 1, 1], 0.5, 0.2, 6)
    case("tiny rate, far from settled", [[3], [-2], [0.5]], [1, 0, 1], 0.001, 2, 200)
    case("features on different scales", [[10, 0.1], [-8, 0.3], [1, -1]], [1, 0, 0], 0.1, 0.05, 30)
    case("sure of a distant sample", [[10], [-0.5], [0.5], [-1]], [1, 0, 1, 0], 0.25, 0, 200)
    shaped("no penalty", 5, 2, 4, 0)
    shaped("strong penalty, rare class", 8, 2, 40, 10, y=[0] * 7 + [1], learning_rate=0.1)
    shaped("every label is 1", 3, 2, 5, 0.5, y=[1, 1, 1])
    shaped("every label is 0", 4, 1, 5, 0.3, y=[0, 0, 0, 0])
    shaped("one sample, several features", 1, 3, 3, 0.4)
    shaped("as many samples as features", 3, 3, 4, 0.25, y=[1, 0, 1])
    shaped("more features than samples", 2, 5, 6, 0.6, y=[0, 1])
    shaped("largest sizes", 30, 5, 200, 0.02, learning_rate=0.05)
