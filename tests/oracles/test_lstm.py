from tests.oracles.stored import agrees, need

torch = need("torch")


@torch.no_grad()
def oracle(x, h0, c0, W_x, W_h, b):
    layer = torch.nn.LSTM(len(W_x), len(W_h), batch_first=True, dtype=torch.float64)
    state = {"weight_ih_l0": W_x.T, "weight_hh_l0": W_h.T, "bias_ih_l0": b, "bias_hh_l0": 0 * b}
    layer.load_state_dict({name: torch.tensor(value) for name, value in state.items()})
    outputs, (h, c) = layer(torch.tensor(x), (torch.tensor(h0[None]), torch.tensor(c0[None])))
    return {"outputs": outputs.numpy(), "h": h[0].numpy(), "c": c[0].numpy()}


def test_against_pytorch():
    agrees("lstm", oracle)
