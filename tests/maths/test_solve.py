"""The solver's answers and its interface."""

import dataclasses
import math
import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import special, stats

from maxent_core import ConvergenceError, InputError, MaxEntSolver, parse_formula, solve

DIE = np.arange(1.0, 7.0)
BRANDEIS = [0.05435, 0.07877, 0.11416, 0.16545, 0.23977, 0.34749]


def test_brandeis_die():
    die = solve(range(1, 7), [lambda x: x], [4.5])
    assert_allclose(die.probabilities, BRANDEIS, atol=5e-6)
    assert_allclose(die.multipliers, [0.37105], atol=5e-6)
    assert die.entropy() == pytest.approx(2.3279, abs=5e-5)
    assert die.entropy(math.e) == pytest.approx(1.61358, abs=5e-6)
    assert die.log_partition - die.multipliers[0] * 4.5 == pytest.approx(1.61358, abs=5e-6)
    assert die.relative_entropy() == pytest.approx(math.log2(6) - 2.3279, abs=5e-5)
    assert not die.on_boundary


def test_wolfs_die():
    counts = np.array([3246, 3449, 2897, 2841, 3635, 3932])
    observed, rows = counts / counts.sum(), np.array([DIE - 3.5, [1, 1, -2, -2, 1, 1]])
    fits = [solve(DIE, rows[:k], rows[:k] @ observed).entropy(math.e) for k in range(3)]
    assert_allclose(2 * counts.sum() * (np.array(fits) - stats.entropy(observed)), [270.8, 204.5, 9.38], 5e-4)


def test_outcomes_may_be_labels():
    kangaroos = [(hand, beer) for hand in ("left", "right") for beer in ("Foster's", "other")]
    solution = solve(kangaroos, [lambda k: k[0] == "left", lambda k: k[1] == "Foster's"], [0.75, 0.75])
    assert_allclose(solution.probabilities, np.array([9, 3, 3, 1]) / 16)
    assert list(solution.outcomes) == kangaroos


def test_a_prior_is_normalised_and_enters_the_partition_function():
    solution = solve(DIE, [DIE], [3], prior=7 * DIE)
    assert_allclose(solution.prior, DIE / 21)
    weights = solution.prior * np.exp(solution.multipliers[0] * DIE)
    assert solution.log_partition == pytest.approx(math.log(weights.sum()))
    assert_allclose(solution.probabilities, weights / weights.sum())
    assert solution.relative_entropy() == pytest.approx(stats.entropy(weights, DIE, base=2))


def test_no_features_gives_the_prior():
    solution = solve(["a", "b", "c"], [], [], prior=[1, 0, 3])
    assert_allclose(solution.probabilities, [0.25, 0, 0.75])
    assert (solution.relative_entropy(), solution.on_boundary, solution.multipliers.size) == (0, False, 0)


def test_only_ranges_that_bind_are_active():
    solution = solve(DIE, [DIE, DIE == 6, DIE == 1], [4.5, (None, 0.25), (0.01, 0.5)])
    assert list(solution.active) == [True, True, False]
    assert list(np.sign(solution.multipliers)) == [1, -1, 0]


@pytest.mark.parametrize("ends", [(None, None), (-1e308, 1e308), (-math.inf, 6), (1, 6), (None, 1e300)])
def test_a_range_that_allows_everything_changes_nothing(ends):
    assert_allclose(solve(DIE, [DIE], [ends]).probabilities, 1 / 6)


@pytest.mark.parametrize(
    ("features", "targets", "p"),
    [
        ([DIE], [6 + 1e-15], [0, 0, 0, 0, 0, 1]),
        ([DIE == 2, DIE > 4], [0, 0.5], [1 / 6, 0, 1 / 6, 1 / 6, 0.25, 0.25]),
        ([DIE == 1, DIE == 2], [0.7, 0.3], [0.7, 0.3, 0, 0, 0, 0]),
        ([DIE == 1, DIE], [(None, 0.5), (None, 1.5)], [0.5, 0.5, 0, 0, 0, 0]),
        ([DIE + 2000, (DIE + 2000) ** 2], [2003.5, 2003.5**2 + 0.25], [0, 0, 0.5, 0.5, 0, 0]),
    ],
)
def test_boundary_answers_have_exact_zeros(features, targets, p):
    solution = solve(DIE, features, targets)
    assert_allclose(solution.probabilities, p, rtol=1e-9, atol=0)
    assert (solution.on_boundary, solution.multipliers, solution.log_partition) == (True, None, None)


def test_an_underflowing_tail_is_not_a_boundary():
    x = np.linspace(-100, 100, 20_001)
    solution = solve(x, [x, x * x], [3, 9.01])
    assert solution.probabilities[0] == 0
    assert not solution.on_boundary
    assert_allclose(solution.multipliers, [3 / 0.01, -0.5 / 0.01])


def test_a_tiny_target_is_not_a_boundary():
    assert_allclose(solve([0, 1, 2], [[0, 1, 2]], [1e-30]).probabilities, [1, 1e-30, 1e-60])


def test_poisson_far_from_its_base_measure():
    k = np.arange(171)
    solution = solve(k, [k], [80], prior=1 / special.factorial(k))
    assert_allclose(solution.probabilities, stats.poisson.pmf(k, 80), rtol=1e-9)


@pytest.mark.parametrize("scale", [1e-300, 1e-9, 1e300, 2.9e307])
def test_any_scale(scale):
    assert_allclose(solve(DIE, [DIE * scale], [4.5 * scale]).probabilities, BRANDEIS, atol=5e-6)


def moments(count):
    x = np.linspace(0, 1, 101)
    p = special.softmax(np.polynomial.Chebyshev(np.full(count + 1, 0.3), domain=[0, 1])(x))
    return x ** np.arange(1, count + 1)[:, None], p


def test_twelve_moments_are_resolved_and_twenty_refused():
    features, p = moments(12)
    assert_allclose(solve(range(101), features, features @ p).probabilities, p, atol=1e-7)
    features, p = moments(20)
    with pytest.raises(ConvergenceError, match="float64"):
        solve(range(101), features, features @ p)


@pytest.mark.parametrize("shift", [1e8, 1e9, 1e12, 1e15])
def test_a_constraint_lost_in_rounding_is_never_dropped(shift):
    x, p = DIE + shift, special.softmax(0.9 * DIE - 0.2 * DIE**2)
    with pytest.raises(ConvergenceError, match="float64"):
        solve(x, [x, x * x], [x @ p, x * x @ p])


def test_many_outcomes():
    features = np.random.default_rng(0).normal(size=(3, 10_000))
    p = special.softmax([0.5, -1, 0.2] @ features)
    assert_allclose(solve(range(p.size), features, features @ p).multipliers, [0.5, -1, 0.2])
    twice = np.vstack([features, features])
    assert_allclose(solve(range(p.size), twice, twice @ p).probabilities, p)


X = np.linspace(0.01, 60, 600)


@pytest.mark.parametrize(
    ("features", "multipliers"),
    [([X - 30, (X - 30) ** 2], [1, -0.5]), ([X, np.log(X)], [-1, 2]), ([X, np.log(X)], [-0.5, -0.7])],
    ids=["a narrow Gaussian", "a gamma", "a gamma whose first step overshoots"],
)
def test_the_shortcut_answers_on_a_wide_grid(features, multipliers, monkeypatch):
    monkeypatch.delattr("maxent_core.maths.solver.search.newton")
    logits = multipliers @ np.array(features)
    p = special.softmax(logits)
    solution = solve(X, features, features @ p)
    assert_allclose(solution.probabilities, p, rtol=1e-9)
    assert_allclose(solution.multipliers, multipliers, rtol=1e-10)
    assert solution.log_partition == pytest.approx(special.logsumexp(logits), rel=1e-10)
    assert solution.relative_entropy(math.e) == pytest.approx(stats.entropy(p, np.ones(X.size)), abs=1e-12)


def test_a_feature_is_judged_only_where_the_prior_allows():
    rows, prior = [[0, 1, 2, 1e200]], [1, 1, 1, 0]
    assert_allclose(solve(range(4), rows, [10 / 7], prior=prior).probabilities, np.array([1, 2, 4, 0]) / 7)
    assert solve(range(4), rows, [2], prior=prior).on_boundary


def test_a_large_table_is_solved_without_a_copy():
    rng = np.random.default_rng(0)
    features, prior = rng.normal(size=(10, 250_000)), rng.uniform(0.5, 2, 250_000)
    multipliers = rng.normal(0, 0.3, 10)
    p = special.softmax(multipliers @ features + np.log(prior))
    outcomes, targets = np.arange(p.size), features @ p
    tracemalloc.start()
    solution = solve(outcomes, features, targets, prior=prior)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < features.nbytes
    assert_allclose(solution.probabilities, p, rtol=1e-11)
    assert_allclose(solution.multipliers, multipliers, atol=1e-12)
    assert solution.relative_entropy(math.e) == pytest.approx(stats.entropy(p, prior), abs=1e-12)


def test_an_outcome_that_a_sample_would_miss_still_counts():
    row = np.random.default_rng(0).normal(size=250_000)
    row[7] = 30  # it takes nine tenths of the probability
    p = special.softmax(0.5 * row)
    assert_allclose(solve(np.arange(p.size), [row], [row @ p]).probabilities, p, rtol=1e-9)


def test_a_solution_is_frozen_and_the_arguments_are_not():
    outcomes, table = DIE.copy(), np.array([DIE])
    solution = solve(outcomes, table, [4.5])
    with pytest.raises(dataclasses.FrozenInstanceError):
        solution.iterations = 0
    for name in "outcomes", "probabilities", "prior", "multipliers", "expectations", "active":
        assert not getattr(solution, name).flags.writeable
    assert outcomes.flags.writeable
    assert np.array_equal(table, [DIE])


def test_the_class_from_course_notes():
    solver = MaxEntSolver(range(1, 11), [lambda x: x, parse_formula("x^2")], [5, 30])
    assert solver.entropy() == pytest.approx(3.1500, abs=5e-5)
    assert_allclose(solver.lambdas, [0.70057, -0.07267], atol=5e-6)
    assert solver.solve() @ np.arange(1, 11) == pytest.approx(5)
    assert solver.distribution.sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"outcomes": []}, "outcomes is empty"),
        ({"outcomes": 3}, "outcomes must be a list"),
        ({"outcomes": [0, 1, math.nan]}, "outcomes holds nan"),
        ({"features": abs}, "features must be a list"),
        ({"features": [0, 1, 2]}, r"features\[0\] must be a function, or a list"),
        ({"features": [[0, 1]]}, r"features\[0\] has 2 values, but there are 3 outcomes"),
        ({"features": np.array([[0, math.nan, 2]])}, r"features\[0\] is nan at the outcome 1"),
        ({"features": np.array([[0, 1, math.inf]])}, r"features\[0\] is inf at the outcome 2"),
        ({"features": [np.log]}, r"features\[0\] is -inf at the outcome 0"),
        ({"features": [lambda x: 1 / (x - 2)]}, r"features\[0\] has no value at the outcome 2"),
        ({"features": [lambda x: np.emath.sqrt(x - 1)]}, r"features\[0\] has no value at the outcome 0"),
        ({"targets": 1}, "targets must be a list"),
        ({"targets": [1, 2]}, "features and targets must have the same length"),
        ({"targets": [math.nan]}, r"targets\[0\] is nan"),
        ({"targets": [math.inf]}, r"targets\[0\] is inf"),
        ({"targets": [None]}, r"targets\[0\] must be a number"),
        ({"targets": [(0, 1, 2)]}, r"targets\[0\] must be a number"),
        ({"targets": [(2, 1)]}, r"targets\[0\] has its low end, 2.0, above"),
        ({"prior": [1, -1, 1]}, "prior is negative at the outcome 1"),
        ({"prior": [0, 0, 0]}, "prior is zero everywhere"),
        ({"prior": [1, 1]}, "prior has 2 values"),
        ({"prior": [1, 1, math.nan]}, "prior is nan at the outcome 2"),
        ({"names": ["a", "b"]}, "features and names must have the same length"),
    ],
)
def test_bad_input_names_its_argument(change, message):
    with pytest.raises(InputError, match=message):
        solve(**{"outcomes": [0, 1, 2], "features": [[0, 1, 2]], "targets": [1]} | change)
