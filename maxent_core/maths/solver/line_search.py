"""How far one Newton step goes."""

import numpy as np

from maxent_core.maths.arrays import Floats
from maxent_core.maths.solver.constraints import Constraints
from maxent_core.maths.solver.direction import NewtonStep

# Rises and falls are changes in log p.
MAX_RISE = 4.0  # a step may lift no log-probability above this, before normalising
SUFFICIENT_DECREASE = 0.25  # Armijo's constant; it must be below ½ for a whole Newton step to pass
TAIL_FALL, TAIL_RISE = 0.5, 0.2  # a step that drains a tail lowers it by about 1, and lifts the rest little
MAX_STRETCH = 32  # e⁻³² is 1e-14, so one such step takes a tail nearly down to rounding
SAME_LENGTH = 1e-12  # relative; multipliers that reach zero this close together differ only by rounding


def step_length(step: NewtonStep, log_p: Floats, p: Floats) -> float:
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


def _stretch(step: NewtonStep, p: Floats) -> float:
    """Double the step while the dual still falls. Near a boundary a whole step only divides a tail by e."""
    slopes = p * (step.change - step.descent)
    length = 1.0
    while length < MAX_STRETCH and slopes @ np.exp(2 * length * step.change) < 0:
        length *= 2
    return length


def advance(
    constraints: Constraints, multipliers: Floats, step: NewtonStep, length: float
) -> tuple[Floats, float]:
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
