import numpy as np


def check(inputs):
    Q, K = inputs["Q"], inputs["K"]
    for i in np.flatnonzero(abs(Q).max(axis=1) > 10):
        seen = K[: i + 1] if inputs["causal"] else K
        scores = np.sort(seen @ Q[i]) / np.sqrt(K.shape[1])
        if len(scores) > 1 and scores[-1] - scores[-2] < 20:
            return "the best score of a query with a number beyond ±10 must lead by at least 20"


def draw(rng, sizes, drawn):
    scales = np.where(rng.rand(sizes["L"], 1) < 0.1, 500, 1)
    # The mask is on whenever the optional argument is there: in half of all inputs.
    return {"Q": np.round(drawn["Q"] * scales, 2), "causal": drawn["causal"] is not None}


def cases(make):
    def case(name, *sizes, causal=False, **inputs):
        # Huge queries stay in the cases that are named for them.
        inputs = {"Q": lambda Q: np.where(abs(Q) > 2, np.round(Q / 500, 2), Q), **inputs}
        make(name, dict(zip(("L", "S", "d_k", "d_v"), sizes)), {**inputs, "causal": causal})

    def example(name, *values):
        make(name, inputs=dict(zip(("Q", "K", "V", "causal"), values)), example=True)

    example("worked example", [[1, 0, 1, 0]], [[1, 0, 1, 0], [0, 1, 0, 1]], [[10], [0]], False)
    example("causal mask", [[1], [0], [1]], [[1], [2], [0]], [[1, 0], [3, 2], [5, 4]], True)
    case("one of everything", 1, 1, 1, 1)
    case("one key takes all the weight", 3, 1, 2, 2, causal=True)
    case("keys longer than values", 2, 3, 5, 2)
    case("values longer than keys", 3, 2, 2, 5)
    case("every size the same", 3, 3, 3, 3)
    case("every size the same, causal", 4, 4, 4, 4, causal=True)
    case("causal, fewer queries than keys", 2, 4, 3, 2, causal=True)
    case("causal, more queries than keys", 4, 2, 2, 3, causal=True)
    case("zero queries average what they see", 3, 3, 2, 2, causal=True, Q=np.zeros_like)
    case("equal keys share the weight", 2, 3, 2, 2, K=lambda K: K[[0, 1, 0]])
    case("huge scores", 2, 3, 2, 2, Q=[[900, 300], [-200, 1000]], K=[[2, 1], [1, 3], [-1, 0]])
    case("hugely negative scores", 1, 2, 1, 2, Q=[[-1000]], K=[[3], [2]])
    case("one huge row among small ones", 3, 2, 1, 1, Q=[[0.5], [1000], [-1]], K=[[1], [2]])
    rising = {"Q": [[1000], [900], [1]], "K": [[-3], [0.5], [3]]}
    case("a huge score behind the mask", 3, 3, 1, 2, causal=True, **rising)
    case("every size at its largest", 10, 10, 8, 8)
    case("longest causal sequence", 10, 10, 3, 2, causal=True)
