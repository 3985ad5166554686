import numpy as np


def cases(make):
    def case(name, *sizes, **inputs):
        make(name, dict(zip(("N", "T", "D", "H"), sizes)), inputs)

    def example(name, *values):
        names = "x", "h0", "c0", "W_x", "W_h", "b"
        make(name, inputs=dict(zip(names, values)), example=True)

    def biases(i, f, g, o):
        return lambda b: np.repeat([i, f, g, o], len(b) // 4)

    example("worked example", [[[2]]], [[0]], [[1]], [[0, 0.5, 1, 0]], [[1] * 4], [0, 0, 0, -1])
    weights = [[1, 0, 0.5, -1]], [[0.5, -1, 1, 0]], [0, 1, 0, 0.5]
    example("three steps", [[[1], [0], [-2]]], [[0.5]], [[-1]], *weights)
    case("one step, two units", 1, 1, 2, 2)
    case("two steps carry the state", 1, 2, 1, 2)
    case("zero first states", 2, 3, 2, 3, h0=np.zeros_like, c0=np.zeros_like)
    case("zero input", 1, 4, 2, 2, x=np.zeros_like)
    case("no recurrent weights", 2, 3, 2, 2, W_h=np.zeros_like)
    case("biases alone show the gate order", 1, 1, 1, 3, W_x=np.zeros_like, W_h=np.zeros_like)
    case("the cell is kept", 1, 6, 2, 2, b=biases(-10, 10, 0, 1))
    case("the cell is overwritten", 1, 3, 2, 2, b=biases(10, -10, 0, 1))
    case("the cell grows at every step", 1, 12, 1, 2, b=biases(10, 10, 10, 0))
    case("the output gate is shut", 1, 3, 2, 2, b=biases(0, 1, 0, -10))
    case("every size the same", 3, 3, 3, 3)
    case("more sequences than steps", 4, 2, 3, 1)
    case("four units, like the four blocks", 2, 3, 1, 4)
    case("most features", 2, 3, 5, 2)
    case("every size at its largest", 4, 12, 5, 5)
