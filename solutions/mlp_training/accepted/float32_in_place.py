import numpy as np


def mlp_training(X, y, W1, b1, W2, b2, learning_rate, steps):
    X, W1, b1, W2, b2 = (array.astype(np.float32) for array in (X, W1, b1, W2, b2))
    rows, losses = np.arange(len(y)), []
    for _ in range(steps):
        U = X.dot(W1) + b1
        A = np.tanh(U)
        G = np.exp(A.dot(W2) + b2)
        G /= G.sum(axis=1, keepdims=True)
        losses.append(-np.log(G[rows, y]).mean())
        G[rows, y] -= 1
        G1 = G.dot(W2.T) / np.cosh(U) ** 2
        for W, b, seen, gradient in (W1, b1, X, G1), (W2, b2, A, G):
            W -= learning_rate * seen.T.dot(gradient) / len(y)
            b -= learning_rate * gradient.mean(axis=0)
    return np.array(losses), W1, b1, W2, b2
