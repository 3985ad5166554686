import numpy as np


def check(inputs):
    batches = inputs["batches"]
    if (abs(batches).max(axis=1) > 50 * np.sqrt(batches.var(axis=1) + inputs["eps"])).any():
        return "a training value must be at most 50 times sqrt(variance + eps) in size"


def draw(rng, sizes, drawn):
    # Features differ in scale: in a tiny one eps matters, and 0 makes a dead one.
    scales = rng.choice([1, 0.001, 10, 0], sizes["C"], p=[0.7, 0.15, 0.1, 0.05])
    return {name: np.round(drawn[name] * scales, 5) + 0.0 for name in ("batches", "x_eval")}


def cases(make):
    def case(name, *sizes, **inputs):
        make(name, dict(zip(("steps", "N", "C", "M"), sizes)), inputs)

    def example(name, *values):
        names = "gamma", "beta", "momentum", "eps", "batches", "x_eval"
        make(name, inputs=dict(zip(names, values)), example=True)

    example("worked example", [1.2], [0.5], 0.1, 0.44, [[[1], [3]]], [[6]])
    two = [[[1, 10], [2, 20], [3, 30]], [[0, 3], [4, 3], [8, 3]]]
    example("two features, two batches", [1, 2], [0, -1], 0.25, 0.01, two, [[2, 20]])
    case("one row to evaluate", 1, 4, 3, 1)
    case("as many rows as features", 2, 3, 3, 3)
    case("no scale or shift", 1, 3, 2, 2, gamma=np.ones_like, beta=np.zeros_like)
    case("negative and zero gamma", 1, 4, 3, 2, gamma=[-1.5, 0, 2])
    case("dead feature", 1, 3, 2, 2, batches=[[[0, 1], [0, -2], [0, 2.5]]], eps=None)
    case("constant feature", 1, 3, 2, 1, batches=[[[2, 1], [2, 0], [2, -3]]], eps=0.01)
    case("variance below eps", 1, 3, 1, 1, batches=[[[0.001], [-0.002], [0.004]]], eps=None)
    case("mean far from zero", 1, 4, 1, 2, batches=[[[91], [97], [88], [95]]], x_eval=[[90], [99]])
    case("the same batch three times", 3, 3, 2, 1, batches=lambda b: b[[0, 0, 0]], momentum=0.3)
    drifting = [[[step], [step + 2.5]] for step in range(0, 20, 4)]
    case("mean that drifts", 5, 2, 1, 2, batches=drifting, momentum=0.2)
    shrinking = [[[0.01], [-0.01]]] * 5
    case("running variance nears eps", 5, 2, 1, 1, batches=shrinking, momentum=0.9, eps=None)
    case("usual momentum and eps", 3, 6, 4, 3, momentum=None, eps=None)
    case("smallest momentum", 2, 4, 2, 2, momentum=0.01)
    case("largest momentum and eps", 3, 3, 2, 2, momentum=0.9, eps=1)
    case("largest batch", 2, 32, 3, 2)
    case("most features and rows to evaluate", 2, 5, 8, 8)
