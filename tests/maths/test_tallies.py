"""pandas input that holds totals, counts or observations where another of them is wanted."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import entropy as scipy_entropy

import maxent_core as lab
from maxent_core import InputError
from maxent_core.maths.huffman import huffman_code
from maxent_core.maths.joint import entropies

A, B = pd.Series(list("xxxyyyxy"), name="a"), pd.Series(list("ppqqqqpp"), name="b")
JOINT = scipy_entropy([3, 1, 1, 3], base=2)
MARGINS = pd.crosstab(A, B, margins=True)


@pytest.mark.parametrize(
    "table",
    [
        MARGINS,
        MARGINS.drop("All"),
        MARGINS.drop(columns="All"),
        MARGINS.sort_index(),
        MARGINS.to_dict(),
        pd.crosstab(A, B, margins=True, margins_name="Gesamt", normalize=True),
        pd.crosstab([A, A.rename("c")], B, margins=True),
    ],
)
def test_named_margins_are_left_out(table):
    assert lab.joint_entropy(table) == pytest.approx(JOINT)
    assert lab.mutual_information(table) == pytest.approx(2 - JOINT)
    assert entropies(table).x == pytest.approx(1)


@pytest.mark.parametrize("function", [lab.mutual_information, lab.channel_capacity])
@pytest.mark.parametrize(
    "options", [{"margins_name": "both"}, {"normalize": "index"}, {"normalize": "columns"}]
)
def test_other_margins_are_refused(function, options):
    with pytest.raises(InputError, match="margin"):
        function(pd.crosstab(A, B, margins=True, **options))


BITS = [0, 1, 1, 0, 1, 0, 0, 1]


@pytest.mark.parametrize("function", [lab.mutual_information, lab.joint_entropy, entropies])
@pytest.mark.parametrize(
    "arguments",
    [
        [pd.DataFrame({"x": BITS, "y": BITS})],
        [pd.DataFrame({"x": [1, 2, 3], "y": [1, 2, 3]})],
        [pd.DataFrame({"x": BITS, "y": BITS[::-1]}, index=list("abcdefgh"))],
        [pd.DataFrame({"x": [0, 0, 1, 1], "y": [0, 1, 0, 1], "n": [30, 20, 10, 40]})],
        [pd.DataFrame({"a": A, "b": B})],
        [{"x": BITS, "y": BITS}],
        [A, B],
        [BITS, BITS],
        [np.array(BITS), np.array(BITS)],
    ],
)
def test_observations_are_shown_the_right_call(function, arguments):
    with pytest.raises(InputError, match=r"mutual_information\(pd.crosstab\(x, y\)\)"):
        function(*arguments)


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame({"sun": [30, 10], "rain": [15, 45]}),
        pd.DataFrame({"sun": [30, 10, 4], "rain": [15, 45, 9]}),
        pd.DataFrame({"sun": [0.25, 0.25, 0], "rain": [0, 0.25, 0.25]}),
        pd.DataFrame([[1, 2], [2, 1], [3, 3]], index=list("abc")),
        pd.DataFrame([[5, 2], [2, 1], [3, 9]], index=["none", "partial loss", "total loss"]),
        pd.crosstab(np.arange(40) % 10, np.arange(40) % 2),
    ],
)
def test_a_table_of_counts_is_taken_as_it_is(table):
    assert lab.joint_entropy(table) == pytest.approx(scipy_entropy(table.to_numpy().ravel(), base=2))


COUNTS = pd.Series({"a": 2, "b": 1, "c": 1, "Total": 4})


@pytest.mark.parametrize("p", [COUNTS, COUNTS / 4, COUNTS / 8, (COUNTS / 8).to_dict()])
@pytest.mark.parametrize(
    "call",
    [
        lab.entropy,
        huffman_code,
        lambda p: lab.kl_divergence({"a": 1}, p),
        lambda p: lab.cross_entropy(p, p),
        lambda p: lab.solve(list(p.keys()), [], [], prior=p),
    ],
)
def test_a_total_is_no_outcome(call, p):
    with pytest.raises(InputError, match="'Total' is the total"):
        call(p)


@pytest.mark.parametrize("function", [lab.label_entropy, lab.gini, lab.class_probabilities])
@pytest.mark.parametrize(
    "counts",
    [
        A.value_counts(),
        pd.Series(BITS).value_counts(normalize=True),
        A.to_frame().groupby("a").size(),
        pd.crosstab(A, B),
    ],
)
def test_counts_are_not_labels(function, counts):
    with pytest.raises(InputError, match="seems to hold counts"):
        function(counts)


def test_a_column_named_count_may_hold_labels():
    assert lab.label_entropy(pd.DataFrame({"count": [2, 2, 1, 1]})["count"]) == 1


def test_other_libraries_calls_are_redirected():
    with pytest.raises(InputError, match="kl_divergence"):
        lab.entropy([0.5, 0.5], [0.25, 0.75])
    with pytest.raises(InputError, match="unstack"):
        lab.mutual_information(pd.DataFrame({"a": A, "b": B}).value_counts())
