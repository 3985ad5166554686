from tests.oracles.stored import agrees, need

metrics = need("sklearn.metrics")


def test_against_scikit_learn():
    agrees("roc_auc", lambda labels, scores: metrics.roc_auc_score(labels, scores))
