import numpy as np

from tests.oracles.stored import agrees, need

torch = need("torch")


def oracle(Q, K, V, causal=False):
    def attend(values):
        tensors = map(torch.tensor, (Q, K, values))
        return torch.nn.functional.scaled_dot_product_attention(*tensors, is_causal=causal).numpy()

    # With the identity for its values, the output is the weights.
    return {"output": attend(V), "weights": attend(np.eye(len(K)))}


def test_against_pytorch():
    agrees("attention", oracle)
