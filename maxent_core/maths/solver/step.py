"""One Newton step: which way to move the multipliers, and how far."""

from typing import NamedTuple

import numpy as np
from scipy.linalg.lapack import dposv

from maxent_core.maths.solver.components import Components, decorrelate, mean_size, moments
from maxent_core.maths.solver.constraints import Constraints
from maxent_core.maths.solver.problem import Floats

# The direction. Gaps and spreads are measured in roundings.
LEAST_DESCENT = 1e-24  # it is gap² / variance, so the gap is down to 1e-12 of a standard deviation
RIDGE = 1e-2  # added to a variance: small beside one rounding, yet a component with no spread moves finitely
WIDE_SPREAD = 1e6  # with this much spread, closing a gap of one rounding moves p by about 1e-6 at most
HARMLESS_SHIFT = 1e-3  # in log p: no probability changes by more than 0.1% of itself
BROKEN = 2  # a range may be missed by this many roundings, as an exact target may (MARGIN in components.py)
# The length. Rises and falls are changes in log p.
MAX_RISE = 4.0  # a step may lift no log-probability above this, before normalising
SUFFICIENT_DECREASE = 0.25  # Armijo's constant; it must be below ½ for a whole Newton step to pass
TAIL_FALL, TAIL_RISE = 0.5, 0.2  # a step that drains a tail lowers it by about 1, and lifts the rest little
MAX_STRETCH = 32  # e⁻³² is 1e-14, so one such step takes a tail nearly down to rounding
SAME_LENGTH = 1e-12  # relative; multipliers that reach zero this close together differ only by rounding

Direction = tuple[Floats, float, bool]  # the direction, descent and settled of a Step


class Step(NamedTuple):
    direction: Floats  # the change in λ: covariance⁻¹ · (target − E[g])
    change: Floats  # the change that it makes in log p(x), to first order
    rise: float  # the greatest increase in `change`
    fall: float  # and the greatest decrease
    descent: float  # how fast the dual falls along it
    settled: bool  # every constraint already holds to within rounding


def newton_step(constraints: Constraints, multipliers: Floats, p: Floats) -> Step:
    g = constraints.g
    mean, root = moments(g, p)
    direction, descent, settled = _plain_direction(constraints, mean, root) or _careful_direction(
        constraints, multipliers, mean, root, p
    )
    change = direction.dot(g)
    change -= direction.dot(mean)
    return Step(direction, change, change[change.argmax()], -change[change.argmin()], descent, settled)


def _plain_direction(constraints: Constraints, mean: Floats, root: Floats) -> Direction | None:
    """Cov[g] · direction = −E[g], by Cholesky factorisation. None if ranges or rounding need more care."""
    if constraints.any_ranged:
        return None
    cholesky, direction, failed = dposv(root.dot(root.T), -mean)
    descent = -direction.dot(mean)
    clear = not failed and min(cholesky.diagonal().tolist()) ** 2 > constraints.clear_variance
    return (direction, descent, False) if clear and descent > LEAST_DESCENT else None


def _careful_direction(
    constraints: Constraints, multipliers: Floats, mean: Floats, root: Floats, p: Floats
) -> Direction:
    rounding = constraints.rounding(mean_size(constraints.g, p))
    if constraints.any_ranged:
        return _ranged_direction(constraints, multipliers, mean, root, rounding)
    return _direction(decorrelate(root, rounding), -mean, constraints.g)


def _direction(components: Components, shortfall: Floats, g: Floats) -> Direction:
    """Move each component by its shortfall over its variance."""
    mix, spread = components
    gaps = mix @ shortfall
    moves = gaps / (spread * spread + RIDGE)
    met = np.abs(gaps) <= 1
    for i in met.nonzero()[0]:
        # A gap within rounding is worth closing only if that barely changes anything.
        shift = moves[i] * mix[i]  # no entry of g exceeds 1, so Σ|shift| bounds the change in log p
        if spread[i] < WIDE_SPREAD or (
            np.abs(shift).sum() > HARMLESS_SHIFT and np.abs(shift @ g).max() > HARMLESS_SHIFT
        ):
            moves[i] = 0.0
    return moves @ mix, float(moves @ gaps), bool(met.all())


def _ranged_direction(
    constraints: Constraints, multipliers: Floats, mean: Floats, root: Floats, rounding: Floats
) -> Direction:
    """A range acts as an exact target at one end while it is broken or pushing. Otherwise it rests.

    This is an active-set method: Nocedal and Wright (2006), "Numerical Optimization", chapter 16.
    """
    signs = np.where(multipliers == 0, _broken(constraints, mean, rounding), np.sign(multipliers))
    shortfall = constraints.ends(signs) - mean
    working = ~constraints.ranged | (signs != 0)
    while working.any():
        mix, spread = decorrelate(root[working], rounding[working])
        padded = np.zeros((len(mix), working.size))
        padded[:, working] = mix
        direction, descent, settled = _direction(Components(padded, spread), shortfall, constraints.g)
        pulling = constraints.ranged & (multipliers == 0) & (direction * signs < 0)
        if not pulling.any():
            return direction, descent, settled
        working[pulling.argmax()] = False  # an end may push E[g] into the range, but never pull it out
    return np.zeros(working.size), 0.0, True


def _broken(constraints: Constraints, mean: Floats, rounding: Floats) -> Floats:
    """+1 where E[g] is below its target, −1 where it is above, and 0 where it is on target."""
    return 1.0 * (mean < constraints.low - BROKEN * rounding) - (mean > constraints.high + BROKEN * rounding)


def breaks_resting_range(constraints: Constraints, multipliers: Floats, p: Floats) -> bool:
    """Even a tiny step can cross the end of a range that took no part in it."""
    if not constraints.any_ranged:
        return False
    broken = _broken(constraints, constraints.g @ p, constraints.rounding(mean_size(constraints.g, p)))
    return bool(broken[constraints.ranged & (multipliers == 0)].any())


def step_length(step: Step, log_p: Floats, p: Floats) -> float:
    """A multiple of the step that is sure to lower the dual.

    It is halved until the dual falls by a set share of what the slope promises. This is Armijo's rule: Armijo
    (1966), "Minimization of functions having Lipschitz continuous first partial derivatives".
    """
    rise = step.rise
    if rise <= 1:  # then eᶻ ≤ 1 + z + 0.72 z², so the parabola that Newton fitted is close enough
        return 1.0 if step.settled or step.fall < TAIL_FALL or rise > TAIL_RISE else _stretch(step, p)
    length = 1 / max(1.0, (step.change / (MAX_RISE - log_p)).max())
    while length * rise > 1:
        z = length * step.change
        # The dual changes by log E[eᶻ] − length · descent. Written so, tiny changes keep their digits.
        excess = np.expm1(np.minimum(z, 1)) - z
        excess *= p
        far = (z > 1).nonzero()[0]  # here p may have underflowed, so work from its logarithm
        excess[far] = np.exp(np.minimum(log_p[far] + z[far], MAX_RISE)) - p[far] * (1 + z[far])
        if np.log1p(excess.sum()) <= (1 - SUFFICIENT_DECREASE) * length * step.descent:
            break
        length /= 2
    return length


def _stretch(step: Step, p: Floats) -> float:
    """Double the step while the dual still falls. Near a boundary a whole step only divides a tail by e."""
    slopes = p * (step.change - step.descent)
    length = 1.0
    while length < MAX_STRETCH and slopes @ np.exp(2 * length * step.change) < 0:
        length *= 2
    return length


def advance(constraints: Constraints, multipliers: Floats, step: Step, length: float) -> tuple[Floats, float]:
    """The new multipliers and the length taken: a step stops where a range's multiplier reaches zero."""
    moved = multipliers + length * step.direction
    if constraints.any_ranged:
        crossing = (constraints.ranged & (moved * multipliers < 0)).nonzero()[0]
        if crossing.size:
            lengths = -multipliers[crossing] / step.direction[crossing]
            length = lengths.min()
            moved = multipliers + length * step.direction
            moved[crossing[lengths <= length * (1 + SAME_LENGTH)]] = 0.0
    return moved, length
