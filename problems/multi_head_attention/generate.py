import numpy as np

MATRICES = "W_q", "W_k", "W_v", "W_o"


def check(inputs):
    x = inputs["x"]
    q, k = ((x @ inputs[W]).reshape(*x.shape[:2], inputs["n_heads"], -1) for W in ("W_q", "W_k"))
    if abs(np.einsum("nihd,njhd->nhij", q, k)).max() > 50 * np.sqrt(q.shape[-1]):
        return "every score must lie between -50 and 50"


def draw(rng, sizes, drawn):
    return {"causal": rng.rand() < 0.5}


def identity(W):
    return np.eye(len(W))


def cases(make):
    def case(name, *sizes, causal=False, example=False, **inputs):
        named = dict(zip(("N", "T", "n_heads", "d_head"), sizes))
        make(name, named, {**inputs, "causal": causal}, example)

    plain = dict.fromkeys(MATRICES, identity)
    case("worked example", 1, 2, 2, 1, example=True, x=[[[1, 0], [0, 2]]], **plain)
    x, W = [[[1, 0], [1, 1]], [[0, 2], [-1, 1]]], [[1, 1], [0, -1]]
    case("two sequences, causal", 2, 2, 1, 2, causal=True, example=True, x=x, **{**plain, "W_o": W})
    case("one of everything", 1, 1, 1, 1, x=[[[1.5]]], W_v=[[-0.5]], W_o=[[0.8]])
    case("one position", 2, 1, 2, 2)
    case("one head", 1, 3, 1, 3)
    case("one feature a head", 1, 3, 4, 1)
    case("identity matrices show the split", 1, 3, 2, 2, **plain)
    case("no output projection shows the merge", 1, 2, 3, 2, W_o=identity)
    case("zero queries average the past", 1, 4, 2, 2, causal=True, W_q=np.zeros_like)
    apart = {**plain, "W_q": np.ones_like, "W_k": lambda W: -np.ones_like(W)}
    opposed = [[[2, 2], [-2, -2]]]
    together = {**apart, "W_k": np.ones_like}
    case("a masked score towers over the rest", 1, 2, 1, 2, causal=True, x=opposed, **apart)
    case("rows of very different scores", 1, 2, 1, 2, x=[[[2, 2], [0, 0]]], **together)
    case("batch of three", 3, 2, 2, 2)
    case("the same sequence twice", 2, 3, 2, 1, x=lambda x: x[[0, 0]])
    case("every size the same", 2, 2, 2, 2, causal=True)
    case("every size different", 4, 5, 2, 3)
    case("every size different, causal", 2, 4, 3, 1, causal=True)
    case("as many positions as features", 2, 4, 2, 2)
    case("longest sequence, causal", 1, 8, 2, 2, causal=True)
    case("widest heads", 2, 3, 2, 4)
    case("every size at its largest", 4, 8, 4, 4)
