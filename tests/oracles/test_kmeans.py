import pytest

from tests.oracles.stored import agrees, need

vq = need("scipy.cluster.vq")


@pytest.mark.filterwarnings("ignore:One of the clusters is empty")
def test_against_scipy():
    def oracle(X, start, steps):
        # The labels that kmeans2 gives are those from before its last move.
        centres, _ = vq.kmeans2(X, start, iter=steps, minit="matrix")
        return {"centres": centres, "labels": vq.vq(X, centres)[0]}

    agrees("kmeans", oracle)
