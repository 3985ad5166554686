from copy import deepcopy


def run(BatchNorm, gamma, beta, momentum, eps, batches, x_eval):
    layer = BatchNorm(gamma, beta, momentum, eps)

    def forward(x, training):
        # A layer may write into x, or return the same buffer every time.
        return deepcopy(layer.forward(x.copy(), training))

    output = {"eval_before": forward(x_eval, False)}
    for batch in batches:
        output["train_output"] = forward(batch, True)
        output["eval_after"] = forward(x_eval, False)
    return {**output, "running_stats": layer.running_stats()}
