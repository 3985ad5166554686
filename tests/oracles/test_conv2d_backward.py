from tests.oracles.stored import agrees, need

torch = need("torch")


def oracle(x, kernel, grad_out, stride, padding):
    given = torch.tensor(x), torch.tensor(kernel), torch.ones(len(kernel), dtype=torch.float64)
    out = torch.nn.functional.conv2d(*(a.requires_grad_() for a in given), stride, padding)
    out.backward(torch.tensor(grad_out))
    return dict(zip(("grad_x", "grad_kernel", "grad_bias"), (a.grad.numpy() for a in given)))


def test_against_pytorch():
    agrees("conv2d_backward", oracle)
