from tests.oracles.stored import agrees, need

neighbors = need("sklearn.neighbors")


def test_against_scikit_learn():
    def oracle(X_train, y_train, X_test, k):
        return neighbors.KNeighborsClassifier(k).fit(X_train, y_train).predict(X_test)

    agrees("knn", oracle, rtol=0, atol=0)
