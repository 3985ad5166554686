from tests.oracles.stored import agrees, need

torch = need("torch")


def oracle(x, grad_out, size, stride):
    x = torch.tensor(x, requires_grad=True)
    out = torch.nn.functional.max_pool2d(x, size, stride)
    out.backward(torch.tensor(grad_out))
    return {"out": out.tolist(), "grad_x": x.grad.tolist()}


def test_against_pytorch():
    agrees("max_pool2d", oracle)
