"""Newton's method with few safeguards, whose answer is kept only if it is beyond doubt.

Most problems have exact targets, well inside what independent features can reach. They need no scaling, and
hardly any line search. The answer is judged where it stands: p has the right form, it meets the targets, and
rounding could not move it. Any other problem gives None, and is left to the careful method in `newton.py`.

Here g is the features minus their targets, and the weights q exp(λ · g) add up to Z, which λ must minimise.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.linalg.lapack import dposv, dpotrf

from maxent_core.maths.arrays import Floats
from maxent_core.maths.solver.constraints import SMALLEST
from maxent_core.maths.solver.problem import Extremes
from maxent_core.maths.solver.sums import STRIDE, Blocks, Sums, at_once

MOST_TRIES = 24  # steps that have not converged by now are probably nearing a boundary
OVERSHOT = 1 + 1e-9  # a step that multiplies Z by more than this has raised it by more than rounding
# Descent is gap² / variance: the squared distance from the targets, in standard deviations.
ARRIVED = 1e-26  # the targets are met to 1e-13 of a standard deviation
LOST = 1e3  # the targets are so far off that a step towards them cannot be trusted
MOST_SHIFT = 1e-9  # in any log p, from rounding: a thousandth of the solver's ACCURACY
SAFE_SIZE = 1e100  # a feature between this size and its reciprocal can be squared
LEAST_TOTAL = 1e-9  # Z; with less, a tail could underflow well before its probability does
# A large problem.
LARGE = 200_000  # outcomes; with more, a sample is solved first
SAMPLE = 40_000  # outcomes, whose own answer is typically a few hundredths of a standard deviation out
CLOSE = 1e-5  # in descent; from here on the covariance barely changes


class Fit(NamedTuple):
    multipliers: Floats
    p: Floats
    divergence: float  # Σ p log(p/q)
    mean: Floats
    covariance: Floats
    steps: int


@np.errstate(all="ignore")  # a step that overflows is taken back, or caught as LOST
def shortcut(
    values: Floats, extremes: list[Extremes], targets: Floats, log_prior: Floats, precision: float
) -> Fit | None:
    """The answer to values @ p = targets, or None. `precision` is the relative rounding of an expectation."""
    sizes = []
    for (least, most), target in zip(extremes, targets.tolist(), strict=True):
        sizes.append(max(-least, most))
        if not (least < target < most and 1 / SAFE_SIZE < sizes[-1] < SAFE_SIZE):
            return None
    start = np.zeros(len(values))
    if log_prior.size <= STRIDE:
        sums = at_once(values, targets, log_prior)
    else:
        sums = table = Blocks(values, targets, log_prior)
        if log_prior.size > LARGE:  # a sample also tells whether passes over the whole table are worth making
            sample = _newton(_sampled(values, targets, log_prior), targets, start, CLOSE)
            if not (sample and _beyond_doubt(sample, sizes, precision)):
                return None
            start = sample.multipliers - _first_step(table, sample)
    fit = _newton(sums, targets, start, ARRIVED)
    return fit if fit and _beyond_doubt(fit, sizes, precision) else None


def _newton(sums_at: Sums, targets: Floats, multipliers: Floats, enough: float) -> Fit | None:
    """Repeat λ ← λ − Cov[g]⁻¹ · E[g] until the descent is below `enough`, halving any step that raises Z."""
    step, descent, least_total, steps = multipliers, math.inf, math.inf, 0
    for _ in range(MOST_TRIES):
        weights, sums = sums_at(multipliers, descent < CLOSE)
        total = sums.item(0)
        if steps and not total < OVERSHOT * least_total:
            step = step / 2
            multipliers = multipliers + step
            continue
        step, descent = _bordered_step(sums)
        if not (descent < LOST and LEAST_TOTAL < total < SAFE_SIZE):
            break
        if descent < enough:
            moments = sums / total
            gap = moments[0, 1:]
            divergence = float(multipliers.dot(gap)) - math.log(total)
            covariance = moments[1:, 1:] - gap[:, None] * gap
            weights /= total
            return Fit(multipliers, weights, divergence, targets + gap, covariance, steps)
        multipliers, least_total, steps = multipliers - step, total, steps + 1
    return None


def _bordered_step(sums: Floats) -> tuple[Floats, float]:
    """Cov[g]⁻¹ · E[g] and its descent, from any multiple of the matrix below, by Cholesky factorisation.

        ⎡ 1     E[g]ᵀ   ⎤ ⎡ −descent ⎤   ⎡ 0    ⎤
        ⎣ E[g]  E[g gᵀ] ⎦ ⎣  step    ⎦ = ⎣ E[g] ⎦

    The first row says that descent = E[g] · step. Put that in the second, and Cov[g] · step = E[g].
    """
    right = sums[0].copy()
    right[0] = 0.0
    _, solved, failed = dposv(sums, right)
    return solved[1:], math.inf if failed else abs(solved.item(0))


def _sampled(values: Floats, targets: Floats, log_prior: Floats) -> Sums:
    """For a warm start. The draw is random, as even spacing could fall in step with a grid, but seeded."""
    drawn = np.sort(np.random.default_rng(0).integers(log_prior.size, size=SAMPLE))
    return Blocks(values.take(drawn, axis=1), targets, log_prior[drawn])


def _first_step(table: Blocks, sample: Fit) -> Floats:
    """A sample's covariance is good for one step on the whole table."""
    table.covariance = sample.covariance
    return _bordered_step(table(sample.multipliers, True)[1])[0]


def _beyond_doubt(fit: Fit, sizes: list[float], precision: float) -> bool:
    """Is it certain that rounding moves no log p by more than MOST_SHIFT? `sizes` holds each greatest |f|.

    Moving the targets by δ moves log p(x) by (f(x) − E[f]) · Cov[f]⁻¹ · δ. Measure each of the k features in
    units of its root mean square. Then |δ| ≤ 3 √k · precision, and |f(x) − E[f]| ≤ 2 |sizes|. So log p moves
    by at most their product over v, the least eigenvalue of the covariance. A matrix has a Cholesky factor
    only if every eigenvalue is positive, so subtracting the v that we need from the diagonal tests it.
    """
    reduced = fit.covariance.copy()
    units, reach = [], 0.0
    for k, size in enumerate(sizes):
        units.append(math.sqrt(max(reduced.item(k, k) + fit.mean.item(k) ** 2, SMALLEST)))
        reach = math.hypot(reach, size / units[k])
    needed = 6 * math.sqrt(len(sizes)) * precision * reach / MOST_SHIFT
    for k, unit in enumerate(units):
        reduced[k, k] -= needed * unit * unit
    return not dpotrf(reduced)[1]
