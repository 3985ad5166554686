"""An area below 0.5 is turned into 1 minus itself. A ranking that is worse than chance should keep
its low area."""

import numpy as np


def roc_auc(labels, scores):
    positive = scores[labels == 1][:, None]
    negative = scores[labels == 0]
    area = np.mean(positive > negative) + 0.5 * np.mean(positive == negative)
    return max(area, 1 - area)
