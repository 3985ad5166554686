import numpy as np


def draw(rng, sizes, drawn):
    x = drawn["x"]
    if rng.rand() < 0.25:
        return {"x": np.round(x * rng.choice([0, 1, 1, 7], x.shape), 2) + 0.0}


def cases(make):
    def case(name, x, example=False):
        make(name, inputs={"x": x}, example=example)

    def shaped(name, *shape):
        make(name, {"ndim": len(shape), **{f"d{axis}": n for axis, n in enumerate(shape)}})

    case("worked example", [-1, 0, 1], example=True)
    case("one value", [-2.5])
    case("all zero", [[0, 0], [0, 0]])
    case("all positive", [0.25, 0.5, 1.5, 3])
    case("all negative", [-0.25, -0.5, -1.5, -3])
    case("close to zero", [-0.01, -0.001, 0.001, 0.01])
    case("around the dip", [-0.9, -0.75, -0.6])
    case("where the tanh form is furthest off", [-2.7, -2, 2, 2.7])
    case("the left tail", [-3.5, -4, -4.5, -5])
    case("far to the left", [-10, -20, -30])
    case("far to the right", [10, 20, 30])
    shaped("one row", 1, 8)
    shaped("one column", 5, 1)
    shaped("square matrix", 3, 3)
    shaped("longest vector", 16)
    shaped("three axes", 2, 3, 4)
    shaped("axes of length one", 1, 3, 1)
