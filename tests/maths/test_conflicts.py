"""What the solver says about constraints that cannot be met."""

import pickle

import numpy as np
import pytest
from scipy.optimize import linprog

from maxent_core import InfeasibleError, InputError, attainable_range, parse_formula, solve
from tests.support.planted import planted

DIE = np.arange(1.0, 7.0)


def failure(features, targets, outcomes=DIE, **options):
    with pytest.raises(InfeasibleError) as caught:
        solve(outcomes, features, targets, **options)
    return caught.value


@pytest.mark.parametrize(
    ("features", "targets", "options", "message"),
    [
        ([DIE], [7], {}, "The mean must lie between 1 and 6."),
        ([DIE, DIE**2], [3.5, 12.3], {}, "With mean 3.5, E[x²] must lie between 12.5 and 18.5."),
        ([DIE, DIE], [4.5, 4.6], {}, "With mean 4.5, the mean must be 4.5."),
        ([DIE, -DIE], [(5, None), -2], {}, "With mean at least 5, E[f₂] must lie between −6 and −5."),
        ([parse_formula("x^3")], [0], {}, "E[x³] must lie between 1 and 216."),
        (
            [DIE == 1, DIE == 2, DIE == 3],
            [0.5, (0.25, 0.5), 0.5],
            {"names": ["P(1)", "P(2)", "P(3)"]},
            "With P(1) = 0.5 and P(2) between 0.25 and 0.5, P(3) must lie between 0 and 0.25.",
        ),
        (
            [DIE],
            [5.5],
            {"prior": [1, 1, 1, 1, 1, 0]},
            "With the outcomes that the prior allows, the mean must lie between 1 and 5.",
        ),
        (
            [DIE, abs(DIE - 3), DIE == 6],
            [2, (None, 1), (0.1, 0.6)],
            {},
            "With mean 2 and E[f₂] at most 1, E[f₃] must be 0.",
        ),
        ([DIE / 3], [0.333333333], {}, "E[f₁] must lie between 0.33333333333 and 2."),
        (
            [DIE + 2000, (DIE + 2000) ** 2],
            [2003.5, 4e6 + 14_012],
            {"outcomes": DIE + 2000},
            "With mean 2003.5, E[x²] must lie between 4014012.5 and 4014018.5.",
        ),
    ],
)
def test_messages(features, targets, options, message):
    assert str(failure(features, targets, **options)) == message


def test_innocent_constraints_are_left_out():
    error = failure([DIE == 1, DIE, DIE == 6, DIE**2], [(None, 0.9), 3.5, (0, 0.9), 19])
    assert (error.conflicting, error.attainable) == ((1, 3), (12.5, 18.5))


def test_the_explanation_outlives_the_arguments():
    table = np.array([DIE])
    error = failure(table, [7])
    table *= 10
    assert pickle.loads(pickle.dumps(error)).attainable == (1, 6)


@pytest.mark.parametrize("seed", range(40))
def test_conflicts_are_minimal_and_their_ranges_work(seed):
    problem = planted("barely_infeasible", seed)
    outcomes = range(problem.features.shape[1])
    error = failure(problem.features, problem.targets, outcomes)
    rows = list(error.conflicting)
    targets = [problem.targets[k] for k in rows]
    failure(problem.features[rows], targets, outcomes)
    for k in range(len(rows)):
        solve(outcomes, problem.features[rows[:k] + rows[k + 1 :]], targets[:k] + targets[k + 1 :])
    if error.attainable:
        solve(outcomes, problem.features[rows], [*targets[:-1], np.mean(error.attainable)])


@pytest.mark.parametrize("count", [0, 1, 2, 4])
@pytest.mark.parametrize("width", [0, 0.1])
def test_attainable_range_agrees_with_a_plain_linear_programme(count, width):
    rng = np.random.default_rng(count)
    row, features = rng.normal(size=12), rng.normal(size=(count, 12))
    low = features @ rng.dirichlet(np.ones(12))
    limits = np.vstack([features, -features]), np.r_[low + width, -low]
    expected = [sign * linprog(sign * row, *limits, np.ones((1, 12)), [1]).fun for sign in (1, -1)]
    assert attainable_range(row, features, zip(low, low + width, strict=True)) == pytest.approx(expected)


def test_attainable_range_respects_zeros_and_refuses_nonsense():
    assert attainable_range(DIE, [], [], prior=[0, 1, 1, 1, 9, 0]) == (2, 5)
    assert attainable_range(DIE**3, [DIE, DIE**2], [3.5, 12.5]) == pytest.approx((45.5, 45.5))
    with pytest.raises(InfeasibleError):
        attainable_range(DIE**2, [DIE], [7])
    with pytest.raises(InputError, match="feature_row"):
        attainable_range(abs, [DIE], [3])


def test_a_range_that_is_narrow_beside_its_size_keeps_both_ends():
    with pytest.raises(InfeasibleError, match="between 1000000000000000 and 1000000000000001"):
        solve([1e15, 1e15 + 1], [lambda x: x], [3])


@pytest.mark.parametrize("gap", [1e-9, 1e-10, 1e-12])
def test_a_range_that_only_the_last_step_breaks_is_noticed(gap):
    with pytest.raises(InfeasibleError):
        solve([1, 2, 3], [[1, 0, 1], [1, 0, 1]], [0.75, (0, 0.75 - gap)])
