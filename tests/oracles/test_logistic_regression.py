from tests.oracles.stored import agrees, need

torch = need("torch")


def test_against_pytorch():
    def oracle(X, y, learning_rate, l2, steps):
        model = torch.nn.Linear(X.shape[1], 1, dtype=torch.float64)
        for parameter in model.parameters():
            torch.nn.init.zeros_(parameter)
        groups = [{"params": [model.weight], "weight_decay": l2}, {"params": [model.bias]}]
        optimizer, loss = torch.optim.SGD(groups, lr=learning_rate), torch.nn.BCEWithLogitsLoss()
        for _ in range(steps):
            optimizer.zero_grad()
            loss(model(torch.tensor(X).double())[:, 0], torch.tensor(y).double()).backward()
            optimizer.step()
        return {"w": model.weight.detach().numpy()[0], "b": model.bias.item()}

    agrees("logistic_regression", oracle)
