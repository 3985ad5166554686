from tests.oracles.stored import agrees, need

torch = need("torch")


def test_against_pytorch():
    def oracle(X, y, learning_rate, steps):
        X, y = torch.tensor(X).double(), torch.tensor(y).double()
        w = torch.zeros(X.shape[1], dtype=torch.float64, requires_grad=True)
        b = torch.zeros((), dtype=torch.float64, requires_grad=True)
        optimizer = torch.optim.SGD([w, b], lr=learning_rate)
        for _ in range(steps):
            optimizer.zero_grad()
            torch.nn.functional.mse_loss(X @ w + b, y).backward()
            optimizer.step()
        return {"w": w.detach().numpy(), "b": b.item()}

    agrees("linear_regression", oracle)
