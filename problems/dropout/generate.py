import numpy as np


def draw(rng, sizes, drawn):
    changed = {}
    if rng.rand() < 0.1:
        changed["p"] = rng.choice([0.0, 1.0])
    if rng.rand() < 0.25:
        changed["x"] = np.maximum(drawn["x"], 0)  # a kept 0 still passes its gradient
    return changed


def check(inputs):
    p = inputs["p"]
    if 0.99 < p < 1:
        return "p must be at most 0.99, or exactly 1"
    u = np.random.RandomState(inputs["seed"]).random(2 * inputs["x"].size)
    if (abs(u - p) <= 1e-6).any():
        return "no number that is drawn may lie within 0.000001 of p"


def cases(make):
    def case(name, p, seed, x, dy, example=False):
        make(name, inputs={"p": p, "seed": seed, "x": x, "dy": dy}, example=example)

    def shaped(name, p, *shape, **inputs):
        sizes = dict(zip(("d0", "d1", "d2", "d3"), shape), ndim=len(shape))
        make(name, sizes, {"p": p, **inputs})

    case("worked example", 0.2, 7, [4, 8, -2, 1], [1, 2, 4, 8], example=True)
    case("one value, dropped and then kept", 0.2, 7, [2], [3])
    case("one value, kept and then dropped", 0.6, 4, [2], [3])
    case("a kept zero passes its gradient", 0.2, 7, [0, 0, 3, 0], [1, 2, 4, 8])
    case("negative values", 0.4, 3, [-1, -2, -3, -6], [-3, 6, -9, 1.5])
    case("values at the bounds", 0.75, 42, [100, -100, 100, -100], [-100, 100, -100, 100])
    case("tiny values", 0.3, 0, [0.001, -0.002, 0.0005], [0.003, 0.001, -0.004])
    shaped("nothing is dropped", 0, 2, 3)
    shaped("everything is dropped", 1, 2, 3)
    shaped("half is dropped", 0.5, 3, 4)
    shaped("few are dropped", 0.05, 8, 5)
    shaped("few are kept", 0.9, 8, 5)
    shaped("largest p below 1", 0.99, 16, 8, seed=1)
    shaped("ones show the mask", 0.6, 4, 5, x=np.ones_like, dy=np.ones_like)
    shaped("one row", 0.3, 1, 8)
    shaped("one column", 0.3, 6, 1)
    shaped("a square", 0.4, 4, 4)
    shaped("three axes", 0.25, 2, 4, 3)
    shaped("a batch of images", 0.35, 2, 2, 3, 3)
    shaped("four axes of length 1", 0.1, 1, 1, 1, 1)
