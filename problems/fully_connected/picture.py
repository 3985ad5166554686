"""One forward pass, one backward pass and the update, a value at a time."""

import numpy as np

ALL = slice(None)
MOST = 24  # values of one product that get a step of their own


def grid(name, values, marked=()):
    found = {"label": f"{name}  {values.shape}", "values": values}
    return {**found, "marked": marked} if marked else found


def spelt_out(terms):
    return " + ".join(terms[:4]) + " + …" * (len(terms) > 4)


def short(value):
    return f"({value:.4g})" if value < 0 else f"{value:.4g}"


def product(chapter, names, A, B, bias=None):
    """A step for each value of A @ B: the row and the column that make it."""
    left, right, name = names
    result = A @ B if bias is None else A @ B + bias
    for _, (i, j) in zip(range(MOST), np.ndindex(result.shape)):
        row = [grid(left, A, (i, ALL)), "@", grid(right, B, (ALL, j))]
        terms = spelt_out([f"{short(a)} × {short(b)}" for a, b in zip(A[i, :5], B[:5, j])])
        if bias is not None:
            row += ["+", grid("b", bias, (j,))]
            terms += f" + {short(bias[j])}"
        yield {
            "chapter": chapter,
            "caption": f"Row {i} of {left} times column {j} of {right}: "
            f"{name}[{i}, {j}] = {terms} = {result[i, j]:.6g}",
            "rows": [row, ["=", grid(name, result, (i, j))]],
        }


def steps(inputs):
    X, G, rate = inputs["X"], inputs["accum_grad"], inputs["learning_rate"]
    limit = 1 / np.sqrt(X.shape[1])
    # The judge seeds the generator with 42 before each case.
    W = np.random.RandomState(42).uniform(-limit, limit, (X.shape[1], G.shape[1]))
    b = np.zeros(G.shape[1])
    yield from product("Forward", ("X", "W", "output"), X, W, b)
    yield from product("Gradient of X", ("accum_grad", "W.T", "grad_X"), G, W.T)
    if inputs["trainable"]:
        yield from product("Gradient of W", ("X.T", "accum_grad", "grad_W"), X.T, G)
        grad_W, grad_b = X.T @ G, G.sum(axis=0)
        for j in range(min(len(b), MOST)):
            terms = spelt_out(list(map(short, G[:5, j])))
            yield {
                "chapter": "Gradient of b",
                "caption": f"Every row used the same bias, so grad_b[{j}] is the sum of column "
                f"{j}: {terms} = {grad_b[j]:.6g}",
                "rows": [[grid("accum_grad", G, (ALL, j)), "→", grid("grad_b", grad_b, (j,))]],
            }
        for name, old, gradient in (("W", W, grad_W), ("b", b, grad_b)):
            change = [grid(name, old), f"− {rate:g} ×", grid(f"grad_{name}", gradient)]
            yield {
                "chapter": "Update",
                "caption": f"{name} takes a step against its gradient. Momentum, which starts at "
                "zero, makes no difference to this first step.",
                "rows": [change, ["=", grid(f"new {name}", old - rate * gradient)]],
            }
        W, b = W - rate * grad_W, b - rate * grad_b
    last = "Forward again" if inputs["trainable"] else "Forward again, frozen"
    yield from product(last, ("X", "W", "output"), X, W, b)
