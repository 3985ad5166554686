import numpy as np

USUAL = {"beta1": None, "beta2": None, "eps": None}


def draw(rng, sizes, drawn):
    # With the usual eps, only tiny gradients show where it is added.
    scales = rng.choice([1, 1e-8, 1e-4, 300], sizes["P"], p=[0.6, 0.15, 0.15, 0.1])
    gradients = drawn["gradients"] * scales * (rng.rand(*drawn["gradients"].shape) > 0.1)
    return {"gradients": np.round(gradients, 10) + 0.0}


def cases(make):
    def case(name, steps, P, **inputs):
        make(name, {"steps": steps, "P": P}, inputs)

    def usual(name, gradients):
        make(name, inputs={**USUAL, "gradients": gradients, "learning_rate": 0.1})

    def example(name, *values):
        names = "learning_rate", "beta1", "beta2", "eps", "weights", "gradients"
        make(name, inputs=dict(zip(names, values)), example=True)

    example("worked example", 0.1, 0.9, 0.99, 0.5, [1], [[2], [-1]])
    steady = [[100, -0.01, 0]] * 2
    example("steady gradients of any size", 0.1, 0.9, 0.999, 1e-8, [1, 2, 3], steady)
    usual("one step", [[-0.7]])
    usual("gradient changes sign", [[1, -2], [-1, 2], [1, -2], [-1, 2]])
    usual("momentum outlasts the gradient", [[2, -1], [0, 0], [0, 0]])
    usual("first gradients are zero", [[0, 0], [0, 1.5], [-2, 0.5]])
    usual("gradients as small as eps", [[1e-8, -3e-8], [2e-8, 1e-8]])
    usual("squared gradients as small as eps", [[1e-4, -2e-4], [3e-4, 1e-4]])
    usual("one huge gradient", [[0.5, 1], [1000, -1000], [0.5, 1], [0.5, 1]])
    case("no momentum", 4, 3, beta1=0)
    case("largest beta1, smallest beta2", 6, 3, beta1=0.95, beta2=0.9)
    case("largest eps", 3, 4, eps=1)
    case("smallest learning rate", 5, 3, learning_rate=0.001, weights=np.zeros_like, **USUAL)
    case("largest learning rate", 4, 2, learning_rate=0.2)
    case("as many steps as weights", 4, 4)
    case("most weights", 3, 16)
    case("most steps", 30, 3, **USUAL)
    case("most steps and weights", 30, 16)
