import numpy as np

from tests.oracles.stored import agrees


def oracle(x, offset=0, base=10000):
    points = x.view(np.complex128)  # neighbours are a real and an imaginary part
    _, T, pairs = points.shape
    one_step = np.exp(1j * np.geomspace(1, 1 / base, pairs, endpoint=False))
    turns = np.vander(one_step, offset + T, increasing=True).T[offset:]
    return np.ascontiguousarray(points * turns).view(np.float64)


def test_against_complex_multiplication():
    agrees("rope", oracle)
