"""Problems whose answers were found independently, by closed forms and mpmath."""

import json
from pathlib import Path

import pytest
from numpy.testing import assert_allclose

from maxent_core import InfeasibleError, solve

CASES = json.loads((Path(__file__).parents[1] / "solver_cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    arguments = case["outcomes"], case["features"], case["targets"]
    expect = case["expect"]
    if expect.get("infeasible"):
        with pytest.raises(InfeasibleError, match="must"):
            solve(*arguments, prior=case.get("prior"))
        return
    solution = solve(*arguments, prior=case.get("prior"))
    assert_allclose(solution.probabilities, expect["p"], rtol=0, atol=1e-9)
    assert list(solution.probabilities == 0) == [p == 0 for p in expect["p"]]
    assert solution.entropy() == pytest.approx(expect["entropy_bits"], abs=1e-9)
    if "multipliers" in expect:
        assert_allclose(solution.multipliers, expect["multipliers"], rtol=1e-9, atol=1e-9)
    elif case["features"]:
        assert solution.multipliers is None
