"""An L1 fit is optimal when each count misses by l1 if its feature has a weight, and by no more if not."""

import numpy as np
import pytest

from maxent_core import MaxEntClassifier


@pytest.mark.parametrize("seed", range(0, 300, 35))
@pytest.mark.parametrize(("l2", "l1"), [(0, 1), (0, 0.01), (0.1, 0.1)])
def test_l1_settles_on_repeated_and_badly_scaled_features(seed, l2, l1):
    rng = np.random.default_rng(seed)
    rows, columns, classes = rng.integers(6, 70), rng.integers(1, 12), rng.integers(2, 5)
    X = (rng.random((rows, columns)) < 0.3) * 1.0
    y = np.arange(rows) % classes
    X = np.column_stack([X, X[:, 0], np.ones(rows), np.zeros(rows)])
    X *= 10.0 ** rng.integers(-3, 4, X.shape[1])

    model = MaxEntClassifier(l2, l1).fit(X, y)

    miss = X.T @ (np.eye(classes)[y] - model.predict_proba(X)) - l2 * model.weights_
    used = model.weights_ != 0
    assert miss[used] == pytest.approx(l1 * np.sign(model.weights_[used]), abs=1e-4)
    assert abs(miss[~used]).max() <= l1 + 1e-4
