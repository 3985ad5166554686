import numpy as np

from tests.oracles.stored import agrees, need

torch = need("torch")


@torch.no_grad()
def oracle(x, W_q, W_k, W_v, W_o, n_heads, causal=False):
    _, T, D = x.shape
    layer = torch.nn.MultiheadAttention(D, n_heads, bias=False, batch_first=True).double()
    layer.in_proj_weight.copy_(torch.tensor(np.hstack([W_q, W_k, W_v]).T))
    layer.out_proj.weight.copy_(torch.tensor(W_o.T))
    mask = torch.nn.Transformer.generate_square_subsequent_mask(T).double() if causal else None
    x = torch.tensor(x)
    return layer(x, x, x, attn_mask=mask)[0].numpy()


def test_against_pytorch():
    agrees("multi_head_attention", oracle)
