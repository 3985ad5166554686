import numpy as np


def whole(values):
    return np.round(values * 2).astype(int)


def draw(rng, sizes, drawn):
    # Lists of integers make integer arrays, which some solutions do not expect.
    if rng.rand() < 0.2:
        return {name: whole(drawn[name]) for name in ["x", "W", "b"][: rng.randint(1, 4)]}


def cases(make):
    def case(name, *sizes, **inputs):
        make(name, dict(zip(("N", "C_in", "C_out", "H", "W", "KH", "KW"), sizes)), inputs)

    image = [[1, 2, 3, 0], [4, 5, 6, 1], [7, 8, 9, 2], [0, 1, 2, 3]]
    edge = [[1, 0, -1]] * 3
    make("worked example", inputs={"x": [[image]], "W": [[edge]], "b": [0]}, example=True)
    make(
        "two channels in, two out",
        inputs={
            "x": [[[[1, 2, 3], [4, 5, 6]], [[0, 1, 0], [2, 0, -1]]]],
            "W": [[[[1, 0]], [[0, 2]]], [[[0.5, -1]], [[1, 1]]]],
            "b": [1, -0.5],
        },
        example=True,
    )
    case("one pixel", 1, 1, 1, 1, 1, 1, 1, x=[[[[2.5]]]], W=[[[[-1.5]]]], b=[0.25])
    case("1x1 kernel mixes channels", 1, 3, 2, 3, 3, 1, 1)
    case("even kernel", 1, 1, 1, 4, 4, 2, 2)
    case("wide image", 1, 1, 1, 3, 6, 2, 2)
    case("tall image", 1, 2, 1, 6, 3, 3, 3)
    case("wide kernel", 1, 1, 2, 4, 4, 1, 3)
    case("tall kernel", 1, 1, 1, 5, 5, 3, 2)
    case("kernel as large as the image", 2, 2, 3, 3, 4, 3, 4)
    case("batch of three", 3, 1, 1, 3, 3, 2, 2)
    case("all integers", 2, 2, 2, 4, 5, 2, 3, x=whole, W=whole, b=whole)
    case("integers with a fractional bias", 1, 1, 2, 3, 4, 2, 2, x=whole, W=whole, b=[0.5, -1.25])
    case("integer image, fractional kernel", 1, 2, 1, 4, 3, 2, 2, x=whole)
    case("negative outputs", 1, 2, 2, 4, 4, 3, 3, x=np.abs, W=lambda W: -np.abs(W))
    case("pixel values up to 255", 1, 3, 2, 5, 5, 3, 3, x=lambda x: whole(np.abs(x) * 42))
    case("largest batch and channels", 8, 4, 4, 4, 5, 3, 2)
    case("largest image and kernel", 1, 2, 3, 10, 10, 10, 10)
    case("largest image", 2, 3, 4, 10, 10, 3, 3)
