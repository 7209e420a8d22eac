"""Outcomes that the constraints rule out. A die with mean 6 can show nothing but 6.

This is decided by geometry, never by the size of a probability: a tail may underflow and still be possible.
The method is facial reduction: Borwein and Wolkowicz (1981), "Facial reduction for a cone-convex programming
problem".
"""

import numpy as np

from maxent_core.maths.arrays import Floats, Mask
from maxent_core.maths.solver.components import decorrelate
from maxent_core.maths.solver.constraints import ACCURACY, EPSILON, Impossible
from maxent_core.maths.solver.problem import Extremes
from maxent_core.maths.solver.rounding import Resolution, unresolved

CONSTANT = 4 * EPSILON  # a feature that varies by this share of its size differs only in its last few bits
FEWEST_ROUNDINGS = 1e3  # across a feature's range; with fewer, a target's place in it has under three digits
NO_SLACK = 1e-9  # a range's weight in a combination is at most 1; one this small is left by cancellation
HEIGHT_ERROR = 1e-12  # relative; some thousands of EPSILON, as a height has been through a factorisation
NO_DIRECTION = 1e-7  # unit vectors that cancel to this have cancelled; least squares may keep only √EPSILON
NNLS_STEPS = 100  # for each row and column: ample, since SciPy's own default is 3 for each column


def check_singly(extremes: list[Extremes], low: Floats, high: Floats, precision: float) -> bool:
    """Raise if a target is beyond its feature's reach. Is any target at its feature's extreme?"""
    at_extreme = False
    for (least, most), start, end in zip(extremes, low.tolist(), high.tolist(), strict=True):
        if start > most + precision * abs(most) or end < least - precision * abs(least):
            raise Impossible
        size = max(-least, most)
        if most - least > CONSTANT * size:
            if most - least < FEWEST_ROUNDINGS * precision * size and (start > least or end < most):
                raise unresolved()
            at_extreme |= min(most - start, end - least) <= precision * size
    return at_extreme


def possible_singly(values: Floats, low: Floats, high: Floats, precision: float) -> Mask:
    """The outcomes left by targets that sit at their features' extremes."""
    keep = np.ones(values.shape[1], dtype=bool)
    for row, start, end in zip(values, low.tolist(), high.tolist(), strict=True):
        least, most = float(row[keep].min()), float(row[keep].max())
        for extreme, room in (most, most - start), (least, end - least):
            rounding = precision * abs(extreme)
            apart = keep & (np.abs(row - extreme) > rounding)
            if room <= rounding and apart.any() and room <= ACCURACY * np.abs(row[apart] - extreme).min():
                keep &= ~apart
                break
    return keep


def possible_jointly(resolution: Resolution, precision: float, offset: Floats) -> Mask | None:
    """The outcomes left by the constraints acting together; None if none is ruled out.

    Suppose that a combination of the features minus their targets is nowhere positive. Its expectation
    must be zero, so every outcome where it is negative has probability zero.
    """
    g, settled = resolution.g, resolution.settled
    if settled.all() or not settled.any():
        return None
    # The combinations that vanish on the outcomes whose probabilities are beyond doubt.
    rounding = precision * (np.abs(g[:, settled]).mean(axis=1) + offset)
    mix, spread = decorrelate(g[:, settled] / np.sqrt(settled.sum()), rounding)
    vanishing = spread <= 1
    if not vanishing.any():
        return None
    heights = mix @ g[:, ~settled]
    leverage = (np.abs(heights[~vanishing]) / spread[~vanishing, None]).sum(axis=0)
    mix, heights = mix[vanishing], heights[vanishing]
    noise = 1 + leverage + precision * (np.abs(mix) @ np.abs(g[:, ~settled]))
    heights[np.abs(heights) <= noise] = 0.0
    # A range's slack acts as one more outcome, since its multiplier may take only one sign.
    slack = -(mix * resolution.signs)[:, resolution.signs != 0]
    slack[np.abs(slack) * rounding[resolution.signs != 0] < NO_SLACK] = 0.0
    combination = _downhill(heights, slack)
    depth = -combination @ heights
    margin = np.abs(combination) @ (noise + HEIGHT_ERROR * np.abs(heights))
    ruled_out = depth > margin
    if not ruled_out.any() or (depth < -margin).any():
        return None
    if np.abs(combination).sum() > ACCURACY * depth[ruled_out].min():
        raise unresolved()  # a target one rounding away would give these outcomes real probability
    keep = np.ones(settled.size, dtype=bool)
    keep[~settled] = ~ruled_out
    return keep


def _downhill(points: Floats, slack: Floats) -> Floats:
    """A direction in which no column rises and some of `points` fall, or zeros if there is none.

    It uses non-negative least squares: Lawson and Hanson (1974), "Solving Least Squares Problems".
    """
    scale = np.abs(points).max(axis=1) + 1.0
    columns = np.hstack([points, slack]) / scale[:, None]
    lengths = np.linalg.norm(columns, axis=0)
    columns /= np.where(lengths > 0, lengths, 1.0)
    total = columns[:, : points.shape[1]].sum(axis=1)
    if (total @ columns < 0).any():
        from scipy.optimize import nnls  # slow to import, and seldom needed

        # Cancel as much of the total as the columns can. No column points against what remains.
        total = total + columns @ nnls(columns, -total, maxiter=NNLS_STEPS * sum(columns.shape))[0]
    return -total / scale if np.linalg.norm(total) > NO_DIRECTION else np.zeros(total.size)
