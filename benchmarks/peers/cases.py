"""Each solver's score on tests/solver_cases.json."""

import json
import warnings
from collections import defaultdict
from functools import partial
from pathlib import Path

import cvxpy as cp
import numpy as np
from scipy_maxentropy import DivergenceError

from benchmarks.peers.race import ACCURACY
from benchmarks.peers.rivals import MAXENTROPY_METHODS, clarabel, maxentropy
from maxent_core import ConvergenceError, InfeasibleError, solve

CASES = Path(__file__).parents[2] / "tests" / "solver_cases.json"
TOLERANCE = 1e-12  # asked of the peers
INFEASIBLE, REFUSED, UNSUPPORTED = "infeasible", "refused", "cannot be stated"


def _ours(case):
    try:
        return solve(
            case["outcomes"], case["features"], case["targets"], prior=case.get("prior")
        ).probabilities
    except InfeasibleError:
        return INFEASIBLE
    except ConvergenceError:
        return REFUSED


def _cvxpy(tolerance, case):
    prior = np.array(case.get("prior", np.ones(len(case["outcomes"]))), dtype=float)
    p = cp.Variable(prior.size)
    constraints = [cp.sum(p) == 1, *(p[i] == 0 for i in np.flatnonzero(prior == 0))]
    for row, target in zip(np.array(case["features"]), case["targets"], strict=True):
        if isinstance(target, list):
            low, high = target
            constraints += [] if low is None else [row @ p >= low]
            constraints += [] if high is None else [row @ p <= high]
        else:
            constraints.append(row @ p == target)
    log_prior = np.log(np.where(prior > 0, prior, 1))
    problem = cp.Problem(cp.Maximize(cp.sum(cp.entr(p)) + log_prior @ p), constraints)
    try:
        answer = clarabel(problem, tolerance)
    except cp.SolverError:
        return REFUSED
    return INFEASIBLE if problem.status == cp.INFEASIBLE else REFUSED if answer is None else answer


def _maxentropy(method, case):
    if not case["targets"] or any(isinstance(target, list) for target in case["targets"]):
        return UNSUPPORTED
    try:
        return maxentropy(np.array(case["features"]), case["targets"], method, TOLERANCE, case.get("prior"))
    except DivergenceError:  # its way of saying that the constraints cannot be met
        return INFEASIBLE
    except (ArithmeticError, ValueError):
        return REFUSED


def _judge(run, case):
    """A wrong answer that comes with a warning, or is not a number, is not silent: it counts as refused."""
    with warnings.catch_warnings(record=True, action="always") as warned:
        answer = run(case)
    expected = case["expect"].get("p")
    if isinstance(answer, str):
        return (
            answer if answer != INFEASIBLE else "right" if expected is None else "wrongly called infeasible"
        )
    if expected is not None and np.abs(answer - expected).max() <= ACCURACY:
        return "right"
    return REFUSED if warned or not np.isfinite(answer).all() else "silently wrong"


def score():
    solvers = {
        "MaxEnt Lab": _ours,
        **{f"cvxpy (Clarabel, {tol:.0e})": partial(_cvxpy, tol) for tol in (1e-8, TOLERANCE)},
        **{f"scipy-maxentropy ({method})": partial(_maxentropy, method) for method in MAXENTROPY_METHODS},
    }
    cases = json.loads(CASES.read_text(encoding="utf-8"))
    for name, run in solvers.items():
        verdicts = defaultdict(list)
        for case in cases:
            verdicts[_judge(run, case)].append(case["name"])
        print(f"  {name}: {len(verdicts.pop('right', []))} of {len(cases)} right")
        for verdict, names in sorted(verdicts.items()):
            print(f"    {len(names)} {verdict}: {', '.join(names)}")
