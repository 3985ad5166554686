import numpy as np


def linear_regression(X, y, learning_rate, steps):
    design = np.column_stack([X, np.ones(len(X))]).astype(np.float32)
    gram, moments = design.T @ design, design.T @ y.astype(np.float32)
    theta = np.zeros_like(moments)
    for _ in range(steps):
        theta -= 2 * learning_rate / len(X) * (gram @ theta - moments)
    return theta[:-1], theta[-1]
