from tests.oracles.stored import agrees, need

torch = need("torch")


def test_against_pytorch():
    def oracle(x):
        x = torch.tensor(x, dtype=torch.float64, requires_grad=True)
        y = torch.nn.functional.gelu(x, approximate="none")
        y.sum().backward()
        return {"y": y.detach().numpy(), "dy": x.grad.numpy()}

    agrees("gelu", oracle)
