from tests.oracles.stored import agrees, need

torch = need("torch")


def test_against_pytorch():
    def oracle(x, W, b):
        return torch.nn.functional.conv2d(*(torch.tensor(a).double() for a in (x, W, b))).numpy()

    agrees("conv2d", oracle)
