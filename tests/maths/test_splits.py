import math
import tracemalloc
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.metrics import mutual_info_score
from sklearn.tree import DecisionTreeClassifier

from maxent_core import (
    InputError,
    best_split,
    class_probabilities,
    conditional_entropy,
    gain_ratio,
    gini,
    information_gain,
    label_entropy,
)
from maxent_core.maths import splits


def scipy_entropy(labels, base=2):
    return stats.entropy(list(Counter(labels).values()), base=base)


@pytest.mark.parametrize("seed", range(20))
def test_the_measures_match_scipy_and_scikit_learn(seed):
    random = np.random.default_rng(seed)
    groups, labels = random.integers(-2, 4, (2, random.integers(10, 200))) * (1 + 999 * (seed % 2))
    base, nats = [2, math.e, 10][seed % 3], mutual_info_score(groups, labels)
    gain = nats / math.log(base)
    assert label_entropy(labels, base) == pytest.approx(scipy_entropy(labels, base))
    assert information_gain(groups, labels, base) == pytest.approx(gain)
    assert conditional_entropy(groups, labels, base) == pytest.approx(scipy_entropy(labels, base) - gain)
    assert gain_ratio(groups, labels) == pytest.approx(nats / scipy_entropy(groups, math.e))
    assert gini(labels) == pytest.approx(
        DecisionTreeClassifier().fit(groups[:, None], labels).tree_.impurity[0]
    )


@pytest.mark.parametrize("classes", [2, 5, 30])
@pytest.mark.parametrize("seed", range(4))
def test_the_curve_and_its_peak_match_scikit_learn_on_tied_values(seed, classes):
    random = np.random.default_rng(seed)
    values, labels = random.integers(0, 15, 120), random.integers(0, classes, 120)
    curve, distinct = splits.gain_curve(values, labels), np.unique(values)
    assert curve.thresholds.tolist() == ((distinct[1:] + distinct[:-1]) / 2).tolist()
    assert curve.left.tolist() == [(values <= cut).sum() for cut in curve.thresholds]
    gains = [mutual_info_score(values <= cut, labels) / math.log(2) for cut in curve.thresholds]
    assert curve.gains == pytest.approx(gains, abs=1e-12)
    stump = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit(values[:, None], labels)
    split = best_split(values, labels)
    assert split.threshold == stump.tree_.threshold[0]
    assert split.gain == pytest.approx(max(gains), abs=1e-12)


@pytest.mark.parametrize("signal", [0, 0.2, 3, 1000])
@pytest.mark.parametrize("classes", [2, 5])
@pytest.mark.parametrize("shape", [np.positive, np.exp, np.round], ids=["normal", "skewed", "tied"])
def test_a_long_column_is_cut_where_scikit_learn_cuts_it(shape, classes, signal):
    random = np.random.default_rng(0)
    x = random.normal(size=2 * splits.MANY_ROWS)
    labels = np.digitize(signal * x + random.normal(size=x.size), np.arange(classes - 1) * (1 + signal) / 2)
    values = shape(x).astype(np.float32).astype(float)
    stump = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit(values[:, None], labels)
    assert best_split(values, labels).threshold == pytest.approx(stump.tree_.threshold[0], abs=1e-12)


@pytest.mark.parametrize("scale", [1, 5e-324, 2e304])
def test_in_a_long_column_too_the_lowest_of_equal_cuts_wins(scale):
    size = splits.MANY_ROWS
    values = (np.arange(3.0 * size) - 1.5 * size) * scale
    assert np.sum(values <= best_split(values, np.repeat([0, 1, 0], size)).threshold) == size
    assert np.sum(values <= best_split(values, np.zeros(3 * size, dtype=int)).threshold) == 1
    assert best_split(np.ones(size), np.arange(size) % 2) is None


def test_nothing_to_gain_is_exactly_zero():
    pure, groups = ["cat"] * 7, [1, 1, 2, 3, 3, 3, 4]
    assert label_entropy(pure) == gini(pure) == conditional_entropy(groups, pure) == 0
    assert information_gain(groups, pure) == best_split(groups, pure).gain == gain_ratio(pure, groups) == 0
    assert not splits.gain_curve(groups, pure).gains.any()
    for copies in range(1, 40):
        groups, labels = [0] * 7 + [1] * 7 * copies, list("aabbbbc") * (copies + 1)
        assert information_gain(groups, labels) == best_split(groups, labels).gain == 0
        assert splits.gain_curve(groups, labels).gains.min() >= 0


def test_of_equal_gains_the_lowest_threshold_wins():
    for size in range(1, 60):
        assert best_split(range(3 * size), np.repeat([0, 1, 0], size)).threshold == size - 0.5


def test_equal_values_have_no_split():
    assert best_split([3, 3], "ab") is best_split([0.0, -0.0], "ab") is best_split([1], "a") is None


@pytest.mark.parametrize(
    "values",
    [
        1.7e9 + np.arange(4) / 1000,
        1_700_000_000_000_000_001 + np.arange(4),
        np.array([-(2**63), -(2**63) + 1, 2**63 - 2, 2**63 - 1]),
        np.array([2**64 - 4, 2**64 - 3, 2**64 - 2, 2**64 - 1], dtype=np.uint64),
        np.datetime64("2024-01-01T00:00:00.000000001") + np.arange(4).astype("m8[ns]"),
        np.array(["1700", "1701", "2200", "2201"], dtype="M8[ns]"),
        1 + np.arange(4) * 2.0**-52,
        (1 + np.arange(4) * 2.0**-23).astype(np.float32),
        np.arange(4) * 5e-324,
        np.array([-1.7e308, -1.6e308, 1.6e308, 1.7e308]),
        np.array([-128, -127, 126, 127], dtype=np.int8),
    ],
    ids=lambda values: f"{values.dtype}-{values[1]}",
)
@pytest.mark.parametrize("left", [1, 2, 3])
def test_awkward_values_split_exactly(values, left):
    goes_left = [row < left for row in range(4)]
    split = best_split(values[::-1], goes_left[::-1])
    assert (values <= split.threshold).tolist() == goes_left
    assert split.gain == pytest.approx(scipy_entropy(goes_left))


def test_a_class_for_every_row_needs_no_table_of_rows_by_classes():
    rows = np.arange(100_000)
    tracemalloc.start()
    split, gain = best_split(rows, rows), information_gain(rows, rows)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (split.threshold, split.gain, gain) == pytest.approx((49_999.5, 1, math.log2(100_000)))
    assert peak < 300 * rows.size


def test_labels_may_be_of_any_hashable_kind_in_any_container():
    assert class_probabilities([1, "1", None, (1, 2), 1]) == {1: 0.4, "1": 0.2, None: 0.2, (1, 2): 0.2}
    words = ["dog", "dog", "cat", "cat", "dog"]
    for labels in (
        iter(words),
        np.array(words),
        pd.Series(words, index=range(9, 4, -1)),
        pd.Categorical(words),
    ):
        assert label_entropy(labels) == pytest.approx(0.9709505944546686, abs=1e-15)
    assert gain_ratio(iter("aabb"), iter("xxyy")) == best_split([1, 2], iter("xy")).gain == 1


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (label_entropy, [[]], "at least one row"),
        (label_entropy, [5], "flat list"),
        (label_entropy, [{"cat": 3, "dog": 7}], "flat list"),
        (label_entropy, [np.eye(2)], "flat list"),
        (label_entropy, [[[1], [2]]], "unhashable"),
        (label_entropy, [np.array([1, np.nan])], "missing value"),
        (label_entropy, [["cat", pd.NA]], "missing value"),
        (label_entropy, ["ab", 1], "base must"),
        (information_gain, ["abc", "ab"], "same length, not 3 and 2"),
        (information_gain, [[math.nan, 1], "ab"], "groups holds a missing value"),
        (best_split, [[1, 2, 3], "ab"], "same length, not 3 and 2"),
        (best_split, [[1, math.nan], "ab"], "nan at position 1"),
        (best_split, [[math.inf, 1], "ab"], "inf at position 0"),
        (best_split, [np.array(["2020", "NaT"], dtype="M8[D]"), "ab"], "NaT at position 1"),
        (best_split, [["low", "high"], "ab"], "real numbers"),
        (best_split, [[[1], [2]], "ab"], "flat list"),
        (best_split, [[], []], "at least one row"),
    ],
)
def test_bad_input_is_named(function, arguments, message):
    with pytest.raises(InputError, match=message):
        function(*arguments)
