from tests.oracles.stored import agrees, need

torch = need("torch")


def oracle(x, kernel, bias, stride, padding):
    tensors = map(torch.tensor, (x, kernel, bias))
    return torch.nn.functional.conv2d(*tensors, stride, padding).numpy()


def test_against_pytorch():
    agrees("conv2d_strided", oracle)
