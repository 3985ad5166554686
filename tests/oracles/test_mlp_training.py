from tests.oracles.stored import agrees, need

torch = need("torch")


def oracle(X, y, learning_rate, steps, **given):
    trained = {name: torch.tensor(value, requires_grad=True) for name, value in given.items()}
    optimizer = torch.optim.SGD(trained.values(), learning_rate)
    losses = []
    for _ in range(steps):
        hidden = torch.addmm(trained["b1"], torch.tensor(X), trained["W1"]).tanh()
        logits = torch.addmm(trained["b2"], hidden, trained["W2"])
        loss = torch.nn.functional.cross_entropy(logits, torch.tensor(y))
        losses.append(loss.item())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
    return {"losses": losses, **{name: value.tolist() for name, value in trained.items()}}


def test_against_pytorch():
    agrees("mlp_training", oracle)
