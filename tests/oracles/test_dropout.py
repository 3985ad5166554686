import random

import numpy as np

from tests.conftest import stored_cases
from tests.oracles.stored import agrees


def twister(seed):
    """Python's own Mersenne Twister, seeded by the standard recurrence, as RandomState is."""
    state = [seed]
    for i in range(1, 624):
        state.append((1812433253 * (state[-1] ^ state[-1] >> 30) + i) % 2**32)
    generator = random.Random()
    generator.setstate((3, (*state, 624), None))
    return generator


def test_against_the_stated_draw():
    def oracle(p, seed, x, dy):
        generator = twister(seed)
        first, second = ([generator.random() for _ in x.flat] for _ in range(2))

        def thinned(values, draw):
            flat = [value / (1 - p) if u >= p else 0 for value, u in zip(values.flat, draw)]
            return np.reshape(flat, values.shape)

        return {
            "first": thinned(x, first),
            "evaluation": x,
            "second": thinned(x, second),
            "dx": thinned(dy, second),
        }

    agrees("dropout", oracle)


def test_statistics():
    """A share p is dropped, and the mean is kept, each within four standard deviations."""
    factors, p = [], []
    for case in stored_cases("dropout"):
        x = np.array(case["input"]["x"])
        if case["input"]["p"] < 1:
            for call in ("first", "second"):
                factors.extend(np.array(case["expected"][call])[x != 0] / x[x != 0])
                p.extend([case["input"]["p"]] * np.count_nonzero(x))
    factors, p = np.array(factors), np.array(p)
    assert abs(((factors == 0) - p).sum()) < 4 * np.sqrt((p * (1 - p)).sum())
    # Weighted, or the few survivors of a large p would drown the rest.
    assert abs(((factors - 1) * (1 - p)).sum()) < 4 * np.sqrt((p * (1 - p)).sum())
