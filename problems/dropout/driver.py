from copy import deepcopy

import numpy as np


def run(Dropout, p, seed, x, dy):
    layer = Dropout(p, np.random.RandomState(seed))
    calls = {"first": True, "evaluation": False, "second": True}
    # A layer may write into x, or return the same buffer every time.
    output = {name: deepcopy(layer.forward(x.copy(), mode)) for name, mode in calls.items()}
    return {**output, "dx": layer.backward(dy)}
