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

from maxent_core.maths.solver.constraints import SMALLEST
from maxent_core.maths.solver.problem import Extremes, Floats

MOST_TRIES = 24  # steps that have not converged by now are probably nearing a boundary
OVERSHOT = 1 + 1e-9  # a step that multiplies Z by more than this has raised it by more than rounding
# Descent is gap² / variance: the squared distance from the targets, in standard deviations.
ARRIVED = 1e-26  # the targets are met to 1e-13 of a standard deviation
LOST = 1e3  # the targets are so far off that a step towards them cannot be trusted
MOST_SHIFT = 1e-9  # in any log p, from rounding: a thousandth of the solver's ACCURACY
SAFE_SIZE = 1e100  # a feature between this size and its reciprocal can be squared
LEAST_TOTAL = 1e-9  # Z; with less, a tail could underflow well before its probability does
# A large problem.
STRIDE = 8192  # outcomes at a time: few enough to stay in the cache, and enough to hide the cost of a call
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
    if log_prior.size <= STRIDE:
        fit = _newton_steps(values, targets, log_prior)
    elif log_prior.size <= LARGE:
        fit = _chord_steps(values, targets, log_prior, None, ARRIVED)
    else:  # the sample also tells whether passes over the whole table are worth making
        sample = _fit_sample(values, targets, log_prior)
        if not (sample and _beyond_doubt(sample, sizes, precision)):
            return None
        fit = _chord_steps(values, targets, log_prior, sample, ARRIVED)
    return fit if fit and _beyond_doubt(fit, sizes, precision) else None


def _newton_steps(values: Floats, targets: Floats, log_prior: Floats) -> Fit | None:
    """From λ = 0, repeat λ ← λ − Cov[g]⁻¹ · E[g], halving any step that raises Z."""
    g = values - targets[:, None]
    rows = np.empty((len(g) + 1, log_prior.size))
    rows[0], rows[1:] = 1.0, g  # with a constant feature, one product gives every sum that a step needs
    multipliers = step = np.zeros(len(g))
    least_total, steps = math.inf, 0
    for _ in range(MOST_TRIES):
        weights = np.exp(multipliers.dot(g) + log_prior)
        sums = (rows * weights).dot(rows.T)
        total = sums.item(0)
        if not total < OVERSHOT * least_total:
            step = step / 2
            multipliers = multipliers + step
            continue
        step, descent = _bordered_step(sums)
        if not (descent < LOST and total > LEAST_TOTAL):
            break
        if descent < ARRIVED:
            moments = sums / total
            gap = moments[0, 1:]
            divergence = float(multipliers.dot(gap)) - math.log(total)
            covariance = moments[1:, 1:] - gap[:, None] * gap
            return Fit(multipliers, weights / total, divergence, targets + gap, covariance, steps)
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


def _fit_sample(values: Floats, targets: Floats, log_prior: Floats) -> Fit | None:
    """A warm start. The draw is random, as even spacing could fall in step with a grid. Its seed is fixed."""
    drawn = np.sort(np.random.default_rng(0).integers(log_prior.size, size=SAMPLE))
    return _chord_steps(values.take(drawn, axis=1), targets, log_prior[drawn], None, CLOSE)


def _chord_steps(
    values: Floats, targets: Floats, log_prior: Floats, sample: Fit | None, enough: float
) -> Fit | None:
    """Step until the descent is below `enough`. A covariance is reused while it serves (the chord method)."""
    multipliers = sample.multipliers if sample else np.zeros(len(values))
    covariance = sample.covariance if sample else np.empty(0)
    weights, close = np.empty(log_prior.size), False
    for steps in range(MOST_TRIES):
        renew = not (close or (sample and steps == 0))  # a sample's covariance is good for one step
        total, first, second = _sums(values, targets, log_prior, multipliers, weights, renew)
        mean = first / total
        if renew:
            covariance = second / total - np.outer(mean, mean)
        gap = mean - targets
        _, step, failed = dposv(covariance, gap)
        descent = abs(step.dot(gap))
        if failed or not (descent < LOST and LEAST_TOTAL < total < SAFE_SIZE):
            break
        close = close or (renew and descent < CLOSE)
        if close and descent < enough:
            weights /= total
            divergence = float(multipliers.dot(gap)) - math.log(total)
            return Fit(multipliers, weights, divergence, mean, covariance, steps)
        multipliers = multipliers - step
    return None


def _sums(
    values: Floats, targets: Floats, log_prior: Floats, multipliers: Floats, weights: Floats, squares: bool
) -> tuple[float, Floats, Floats]:
    """Σ w, Σ w f and, if `squares`, Σ w f fᵀ, where w = q exp(λ · g).

    It fills in `weights` with w. Working in blocks, it fetches each feature only once.
    """
    total, first, second = 0.0, np.zeros(len(values)), np.zeros((len(values), len(values)))
    shift = multipliers @ targets
    for start in range(0, weights.size, STRIDE):
        part = slice(start, start + STRIDE)
        block = values[:, part]
        logits = multipliers @ block
        logits += log_prior[part] - shift
        w = np.exp(logits, out=weights[part])
        total += w.sum()
        first += block @ w
        if squares:
            root = block * np.sqrt(w)
            second += root @ root.T
    return total, first, second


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
