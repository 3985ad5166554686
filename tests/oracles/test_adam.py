from tests.oracles.stored import agrees, need

torch = need("torch")


def oracle(learning_rate, weights, gradients, beta1=0.9, beta2=0.999, eps=1e-8):
    weights = torch.tensor(weights)
    optimizer = torch.optim.Adam([weights], learning_rate, (beta1, beta2), eps)
    path = []
    for gradient in gradients:
        weights.grad = torch.tensor(gradient)
        optimizer.step()
        path.append(weights.tolist())
    return path


def test_against_pytorch():
    agrees("adam", oracle)
