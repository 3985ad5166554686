import numpy as np

from tests.conftest import stored_cases
from tests.oracles.stored import agrees, need

decomposition = need("sklearn.decomposition")


def test_against_scikit_learn():
    stored = (case["expected"]["components"] for case in stored_cases("pca"))

    def oracle(X, k):
        model = decomposition.PCA(k, svd_solver="full").fit(X)
        # Only the signs come from the stored answer.
        signs = np.sign((model.components_ * next(stored)).sum(axis=1))
        assert signs.all()
        return {
            "components": model.components_ * signs[:, None],
            "variances": model.explained_variance_,
            "projected": model.transform(X) * signs,
        }

    agrees("pca", oracle)
