from tests.oracles.stored import agrees, need

special = need("scipy.special")


def test_against_scipy():
    agrees("softmax", special.softmax)
