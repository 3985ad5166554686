import numpy as np


def cases(make):
    def case(name, *sizes, **inputs):
        make(name, dict(zip(("N", "D", "H", "C", "steps"), sizes)), inputs)

    def example(name, *values):
        names = "X", "y", "W1", "b1", "W2", "b2", "learning_rate", "steps"
        make(name, inputs=dict(zip(names, values)), example=True)

    example("worked example", [[2]], [0], [[0]], [0], [[1, -1]], [0, 0], 0.1, 1)
    first, second = ([[0.5, -1]], [0, 0.5]), ([[1, 0], [0.5, -0.5]], [0, 0.1])
    example("two samples, three steps", [[1], [-2]], [1, 0], *first, *second, 0.5, 3)
    case("one step shows the gradients", 4, 3, 2, 3, 1, learning_rate=0.5)
    case("one sample", 1, 3, 4, 3, 3)
    case("one feature", 5, 1, 3, 2, 2)
    case("one hidden unit", 4, 2, 1, 3, 4)
    case("every size the same", 3, 3, 3, 3, 3)
    case("the last class has no sample", 4, 2, 3, 4, 2, y=[0, 2, 1, 0])
    case("every sample in one class", 3, 2, 2, 3, 3, y=[1, 1, 1])
    case("one point with two labels", 2, 2, 3, 2, 4, X=[[1, -0.5]] * 2, y=[0, 1])
    case("zero input trains no first weights", 3, 2, 3, 2, 3, X=np.zeros_like)
    zeros = dict.fromkeys(("W1", "b1", "W2", "b2"), np.zeros_like)
    case("zero start trains only the last bias", 3, 2, 2, 3, 3, y=[0, 2, 2], **zeros)
    case("saturated hidden units", 3, 3, 3, 2, 2, X=lambda X: 2 * np.sign(X), W1=np.sign)
    sure = dict.fromkeys(("W1", "b1"), np.ones_like) | {"W2": [[1, -1]] * 6, "b2": [1, -1]}
    case("sure of the wrong class", 1, 1, 6, 2, 1, X=[[2]], y=[1], **sure)
    corners = [[-1, -1], [-1, 1], [1, -1], [1, 1]]
    case("exclusive or", 4, 2, 4, 2, 15, X=corners, y=[0, 1, 1, 0], learning_rate=0.5)
    case("smallest learning rate", 4, 3, 3, 2, 5, learning_rate=0.01)
    case("largest batch", 12, 2, 3, 3, 2)
    case("largest network", 3, 5, 6, 5, 2)
    case("every size at its largest", 12, 5, 6, 5, 15)
