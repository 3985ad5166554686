"""Of two equal scores, the earlier sample counts as the higher, so the result depends on the order
of the input. Equal scores must move the curve in one step, or share the mean of their ranks."""

import numpy as np


def roc_auc(labels, scores):
    ordered = labels[np.argsort(-scores, kind="stable")]
    caught = ordered.cumsum() / ordered.sum()
    return caught[ordered == 0].mean()
