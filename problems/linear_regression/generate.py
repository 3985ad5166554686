import numpy as np


def check(inputs):
    design = np.column_stack([inputs["X"], np.ones(len(inputs["X"]))])
    curvature = 2 * np.linalg.norm(design, 2) ** 2 / len(design)
    # Descent diverges above 2, and close to that it is slow to forget rounding errors.
    if inputs["learning_rate"] * curvature > 1.8:
        return "learning_rate is too large for this X: descent would diverge, or nearly"


def cases(make):
    def case(name, X, y, rate, steps, example=False):
        inputs = {"X": X, "y": y, "learning_rate": rate, "steps": steps}
        make(name, inputs=inputs, example=example)

    def shaped(name, N, D, steps, **inputs):
        make(name, {"N": N, "D": D, "steps": steps}, inputs)

    case("worked example", [[1], [2]], [3, 5], 0.1, 1, example=True)
    case("two features, two steps", [[1, 0], [0, 2], [1, 1], [2, 1]], [2, 0, 1, 3], 0.1, 2, True)
    case("one sample, one step", [[1.5]], [-2], 0.05, 1)
    case("only the intercept can learn", [[0], [0], [0]], [1, 2, 6], 0.2, 3)
    case("targets all zero", [[1, 2], [-1, 0.5]], [0, 0], 0.1, 3)
    case("settles on an exact line", [[-1], [0], [1], [2]], [-1, 1, 3, 5], 0.2, 100)
    case("overshoots and zigzags", [[1], [2]], [3, 5], 0.25, 4)
    case("tiny rate, far from settled", [[1], [-2], [0.5]], [4, -3, 1], 0.001, 200)
    case("features on different scales", [[10, 0.1], [-8, 0.3], [6, -0.2]], [5, -1, 2], 0.01, 30)
    case("the same feature twice", [[1, 1], [2, 2], [-1, -1]], [2, 5, -1], 0.05, 20)
    shaped("one step on several features", 5, 3, 1)
    shaped("one sample, several features", 1, 3, 3)
    shaped("as many samples as features", 3, 3, 4)
    shaped("more features than samples", 2, 5, 6)
    shaped("features that are not centred", 6, 2, 8, X=lambda X: np.round(X + 3, 2))
    shaped("large intercept", 8, 2, 25, y=lambda y: np.round(y + 90, 2))
    shaped("most samples, few steps", 30, 2, 2)
    shaped("largest sizes", 30, 5, 200, learning_rate=0.01)
