"""Four ways to minimise the dual. Each starts at λ = 0, and yields λ after every iteration.

For a comparison, see Malouf (2002), "A comparison of algorithms for maximum entropy parameter estimation".
The examples ask for a coin with P(1) = 0.75, whose answer is λ = ln 3 = 1.0986.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from scipy.optimize import minimize

from maxent_core.maths.arrays import Floats
from maxent_core.maths.dual import Dual

ITERATIONS = 300  # the length of the race
TOLERANCE = 1e-6  # of Dual.error: the finishing line, which leaves float64 digits to spare
FAR = 1e6  # a multiplier beyond this has run away
HALVINGS = 40  # they leave about 1e-12 of a step
EVALUATIONS = 5 * ITERATIONS  # L-BFGS usually needs one or two for each iteration


def gradient_descent(dual: Dual, step: float) -> Iterator[Floats]:
    """λ ← λ − step · (E[f] − μ).

    >>> next(gradient_descent(Dual(np.array([[0, 1]]), np.array([0.75])), step=2))  # 2 · (0.75 − 0.5)
    array([0.5])
    """
    lam = np.zeros(len(dual.targets))
    while True:
        lam = lam - step * dual.gradient(lam)
        yield lam


def iterative_scaling(dual: Dual) -> Iterator[Floats]:
    """Generalised iterative scaling, in the form with no slack feature. No feature may be negative.

    Darroch and Ratcliff (1972), "Generalized iterative scaling for log-linear models". Curran and Clark
    (2003), "Investigating GIS and smoothing for maximum entropy taggers", show that the slack feature is not
    needed.

    >>> np.exp(next(iterative_scaling(Dual(np.array([[0, 1]]), np.array([0.75])))))  # 0.75 / 0.5
    array([1.5])
    """
    lam = np.zeros(len(dual.targets))
    most = dual.features.sum(axis=0).max()
    while True:
        lam = lam + np.log(dual.targets / (dual.features @ dual.probabilities(lam))) / most
        yield lam


def lbfgs(dual: Dual) -> Iterator[Floats]:
    """SciPy's L-BFGS-B, with its own tests for stopping switched off so that all race to one line.

    Byrd, Lu, Nocedal and Zhu (1995), "A limited memory algorithm for bound constrained optimization".

    >>> list(lbfgs(Dual(np.array([[0, 1]]), np.array([0.75]))))[-1].round(4)
    array([1.0986])
    """
    path: list[Floats] = []
    minimize(
        dual.value,
        np.zeros(len(dual.targets)),
        jac=dual.gradient,
        method="L-BFGS-B",
        callback=lambda lam: path.append(lam.copy()),
        options={"maxiter": ITERATIONS, "maxfun": EVALUATIONS, "ftol": 0, "gtol": 0},
    )
    yield from path


def newton(dual: Dual) -> Iterator[Floats]:
    """Newton's method, halving each step until it goes downhill. It stops if none does.

    >>> next(newton(Dual(np.array([[0, 1]]), np.array([0.75]))))  # a shortfall of ¼ over a variance of ¼
    array([1.])
    """
    lam = np.zeros(len(dual.targets))
    while True:
        step = np.linalg.lstsq(dual.hessian(lam), -dual.gradient(lam))[0]
        trials = (lam + step / 2**halvings for halvings in range(HALVINGS))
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
    """Follows `method` until it arrives, runs away, stops or has used all its iterations.

    >>> coin = Dual(np.array([[0, 1]]), np.array([0.75]))
    >>> run(coin, newton(coin)).path[-1].round(4)
    array([1.0986])
    """
    path = [np.zeros(len(dual.targets))]
    errors = [dual.error(path[0])]
    for lam in islice(method, ITERATIONS):
        path.append(lam)
        errors.append(dual.error(lam))
        if errors[-1] < TOLERANCE or abs(lam).max() > FAR:
            break
    return Run(np.array(path), np.array(errors), dual.values(np.array(path)))
