from tests.oracles.stored import agrees, need

torch = need("torch")


@torch.no_grad()
def oracle(gamma, beta, batches, x_eval, momentum=0.1, eps=1e-5):
    layer = torch.nn.BatchNorm1d(len(gamma), eps, momentum, dtype=torch.float64)
    layer.weight.copy_(torch.tensor(gamma))
    layer.bias.copy_(torch.tensor(beta))
    before = layer.eval()(torch.tensor(x_eval))
    trained = [layer.train()(torch.tensor(batch)) for batch in batches]
    return {
        "train_output": trained[-1].numpy(),
        "running_stats": [layer.running_mean.numpy(), layer.running_var.numpy()],
        "eval_before": before.numpy(),
        "eval_after": layer.eval()(torch.tensor(x_eval)).numpy(),
    }


def test_against_pytorch():
    agrees("batch_norm", oracle)
