import numpy as np


def check(inputs):
    # Rounding x to float32 moves z by about 1e-7 * largest / std, and grad_x by grad_out / std
    # times that.
    largest, squared_std = abs(inputs["x"]).max(axis=1), inputs["x"].var(axis=1) + inputs["eps"]
    if (largest > 400 * np.sqrt(squared_std)).any():
        return "a value of x must be at most 400 times its row's sqrt(variance + eps) in size"
    if (largest * abs(inputs["grad_out"]).max(axis=1) > 300 * squared_std).any():
        return "in each row, max |x| times max |grad_out| must be at most 300 (variance + eps)"


def draw(rng, sizes, drawn):
    # Rows differ in scale: in a tiny one eps matters, and 0 makes a constant one.
    scales = rng.choice([1, 0.001, 20, 0], (sizes["N"], 1), p=[0.7, 0.15, 0.1, 0.05])
    gradient_scales = np.where(scales == 0.001, 0.1, 1)
    return {
        "x": np.round(drawn["x"] * scales, 5) + 0.0,
        "grad_out": np.round(drawn["grad_out"] * gradient_scales, 3),
    }


def cases(make):
    def case(name, N, D, **inputs):
        make(name, {"N": N, "D": D}, inputs)

    def example(name, *values):
        names = "x", "gamma", "beta", "grad_out", "eps"
        make(name, inputs=dict(zip(names, values)), example=True)

    example("worked example", [[1, 3]], [1, 2], [0, 1], [[1, 0]], 0.5625)
    x, grad_out = [[1, 2, 6], [10, 20, 60]], [[1, 0, 0], [0, 2, -1]]
    example("rows at two scales", x, [1, 1, 2], [0, 0, 1], grad_out, 1e-5)
    case("one feature", 3, 1, eps=0.1)
    case("one row", 1, 5)
    case("as many rows as features", 3, 3)
    case("no scale or shift", 2, 4, gamma=np.ones_like, beta=np.zeros_like)
    case("negative and zero gamma", 2, 4, gamma=[-1.5, 0, 2, 0.5])
    case("a row of zeros", 2, 3, x=[[0, 0, 0], [1, -2, 4]], eps=None)
    case("a constant row", 1, 4, x=[[2, 2, 2, 2]], eps=0.04)
    small = [[0.002, -0.001, 0.003, 0]]
    case("a nearly constant row", 1, 4, x=[[1, 1.001, 0.998, 1.003]], grad_out=small, eps=None)
    tiny = {"x": [[0.001, -0.002, 0.003]], "grad_out": [[0.5, 0.1, -0.3]]}
    case("variance below eps", 1, 3, **tiny, eps=None)
    case("mean far from zero", 1, 4, x=[[91, 97, 88, 95]])
    case("the same row twice", 2, 3, x=lambda x: x[[0, 0]])
    case("an even gradient gives x none", 2, 4, gamma=np.ones_like, grad_out=np.ones_like)
    case("one output has a gradient", 2, 3, grad_out=[[0, 0, 0], [0, 1, 0]])
    case("largest eps", 2, 5, eps=1)
    case("most rows", 8, 3)
    case("every size at its largest", 8, 16, eps=None)
