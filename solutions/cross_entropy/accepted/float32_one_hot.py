import numpy as np


def cross_entropy(logits, labels):
    logits = logits.astype(np.float32)
    N, C = logits.shape
    truth = np.eye(C, dtype=np.float32)[labels]
    log_total = np.logaddexp.reduce(logits - logits.max(1)[:, None], axis=1) + logits.max(1)
    loss = np.mean(log_total - (truth * logits).sum(axis=1))
    return loss, (np.exp(logits - log_total[:, None]) - truth) / N
