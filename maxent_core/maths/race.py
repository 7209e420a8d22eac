"""Four ways to minimise the dual. Each starts at λ = 0, and yields λ after every iteration."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from scipy.optimize import minimize

from maxent_core.maths.dual import Dual, Floats

ITERATIONS = 300
TOLERANCE = 1e-6  # of Dual.error
FAR = 1e6  # a multiplier beyond this has run away


def gradient_descent(dual: Dual, step: float) -> Iterator[Floats]:
    lam = np.zeros(len(dual.targets))
    while True:
        lam = lam - step * dual.gradient(lam)
        yield lam


def iterative_scaling(dual: Dual) -> Iterator[Floats]:
    """Generalised iterative scaling, in the form with no slack feature. No feature may be negative."""
    lam = np.zeros(len(dual.targets))
    most = dual.features.sum(axis=0).max()
    while True:
        lam = lam + np.log(dual.targets / (dual.features @ dual.probabilities(lam))) / most
        yield lam


def lbfgs(dual: Dual) -> Iterator[Floats]:
    """SciPy's L-BFGS-B, with its own tests for stopping switched off so that all race to one line."""
    path: list[Floats] = []
    minimize(
        dual.value,
        np.zeros(len(dual.targets)),
        jac=dual.gradient,
        method="L-BFGS-B",
        callback=lambda lam: path.append(lam.copy()),
        options={"maxiter": ITERATIONS, "maxfun": 5 * ITERATIONS, "ftol": 0, "gtol": 0},
    )
    yield from path


def newton(dual: Dual) -> Iterator[Floats]:
    """Newton's method, halving each step until it goes downhill. It stops if none does."""
    lam = np.zeros(len(dual.targets))
    while True:
        step = np.linalg.lstsq(dual.hessian(lam), -dual.gradient(lam))[0]
        trials = (lam + step / 2**halvings for halvings in range(40))
        height = dual.value(lam)
        lower = next((trial for trial in trials if dual.value(trial) < height), None)
        if lower is None:
            return
        lam = lower
        yield lam


@dataclass(frozen=True, eq=False)
class Run:
    path: Floats  # row t is λ after t iterations
    errors: Floats
    heights: Floats  # g along the path

    @property
    def iterations(self) -> int:
        return len(self.path) - 1

    @property
    def arrived(self) -> bool:
        return bool(self.errors[-1] < TOLERANCE)

    @property
    def ran_away(self) -> bool:
        return bool(abs(self.path[-1]).max() > FAR)


def run(dual: Dual, method: Iterator[Floats]) -> Run:
    """Follows `method` until it arrives, runs away, stops or has used all its iterations."""
    path = [np.zeros(len(dual.targets))]
    errors = [dual.error(path[0])]
    for lam in islice(method, ITERATIONS):
        path.append(lam)
        errors.append(dual.error(lam))
        if errors[-1] < TOLERANCE or abs(lam).max() > FAR:
            break
    return Run(np.array(path), np.array(errors), dual.values(np.array(path)))
