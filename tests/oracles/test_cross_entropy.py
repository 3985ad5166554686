from tests.oracles.stored import agrees, need

torch = need("torch")


def test_against_pytorch():
    def oracle(logits, labels):
        logits = torch.tensor(logits, dtype=torch.float64, requires_grad=True)
        loss = torch.nn.functional.cross_entropy(logits, torch.tensor(labels))
        loss.backward()
        return {"loss": loss.item(), "grad": logits.grad.numpy()}

    agrees("cross_entropy", oracle)
