import numpy as np


def draw(rng, sizes, drawn):
    x = drawn["x"]
    if rng.rand() < 0.5:
        # Each value gets a scale of its own, so that some stay on the slope.
        return {"x": np.round(x * rng.choice([0, 1, 1, 3, 160], x.shape), 2) + 0.0}


def cases(make):
    def case(name, x, example=False):
        make(name, inputs={"x": x}, example=example)

    def shaped(name, *shape):
        make(name, {"ndim": len(shape), **{f"d{axis}": n for axis, n in enumerate(shape)}})

    case("worked example", [-2, 0, 2], example=True)
    case("a matrix with huge values", [[-1000, -1], [1, 1000]], example=True)
    case("one value", [0.75])
    case("all zero", [[0, 0, 0], [0, 0, 0]])
    case("all positive", [0.25, 0.5, 1.5, 4])
    case("all negative", [-0.25, -0.5, -1.5, -4])
    case("close to zero", [-0.01, -0.001, 0.001, 0.01])
    case("small but not zero", [-7, -9, -11, -13])
    case("close to one", [6, 7, 8, 9])
    case("huge and positive", [710, 1000])
    case("huge and negative", [-710, -1000])
    case("too large for exp in float32", [-100, -89, 89, 100])
    case("huge and ordinary values together", [[0.5, 800, -1.5], [-800, 3, 0]])
    shaped("one row", 1, 8)
    shaped("one column", 5, 1)
    shaped("longest vector", 16)
    shaped("three axes", 2, 3, 4)
    shaped("four axes", 2, 3, 2, 4)
    shaped("axes of length one", 1, 3, 1, 1)
