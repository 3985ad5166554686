import numpy as np


def draw(rng, sizes, drawn):
    x = drawn["x"]
    # Along an axis of length 1 every answer is 1.
    axes = [axis for axis in range(-x.ndim, x.ndim) if x.shape[axis] > 1]
    axis = rng.choice(axes) if axes else drawn["axis"]
    kind = rng.rand()
    if kind < 0.4:
        levels = rng.choice([-990, -300, 0, 300, 990], x.sum(axis, keepdims=True).shape)
        x = x + levels
    elif kind < 0.55:
        x = x + rng.choice([-990, 990], x.shape)
    return {"x": x.round(2), "axis": axis}


def cases(make):
    def case(name, x, axis, example=False):
        make(name, inputs={"x": x, "axis": axis}, example=example)

    def shaped(name, shape, axis):
        def ordinary(x):
            return np.round((x + 3) % 6 - 3, 2) + 0.0  # takes off the levels, multiples of 6

        sizes = {"ndim": len(shape), **{f"d{place}": n for place, n in enumerate(shape)}}
        make(name, sizes, {"x": ordinary, "axis": axis})

    case("worked example", [[0, 1], [2, 2]], 1, example=True)
    case("columns, one of them huge", [[0, 1000, 3], [1, 1000, 1]], 0, example=True)
    case("one value", [-2.5], 0)
    case("a vector", [1, 2, 3], -1)
    case("equal logits", [[0, 0, 0, 0], [5, 5, 5, 5]], 1)
    case("huge logits", [998, 999, 1000], 0)
    case("hugely negative logits", [-1000, -999, -997.5], 0)
    case("both extremes in one slice", [-1000, 1000, -1000, 999], 0)
    case("rows at very different scales", [[1000, 999, 997], [0, 1, 2], [-998, -1000, -999]], -1)
    case("columns at very different scales", [[900, -900], [901, -902], [899.5, -900.5]], -2)
    case("small probabilities", [0, -7, -9, -11], 0)
    shaped("columns of a square matrix", (3, 3), 0)
    shaped("rows of a wide matrix", (2, 10), 1)
    shaped("slices of length one", (3, 1), 1)
    shaped("a single row", (1, 4), -1)
    shaped("longest vector", (12,), 0)
    shaped("first of three axes", (3, 2, 4), 0)
    shaped("middle of three axes", (2, 3, 4), 1)
    shaped("last of three axes", (2, 2, 3), 2)
    shaped("three equal axes, counted from the end", (3, 3, 3), -2)
    shaped("last of four axes", (2, 1, 3, 4), 3)
    shaped("first of four axes, counted from the end", (3, 2, 2, 2), -4)
