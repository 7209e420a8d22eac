"""Outcomes that the constraints rule out. A die with mean 6 can show nothing but 6.

This is decided by geometry, never by the size of a probability: a tail may underflow and still be possible.
"""

import numpy as np

from maxent_core.maths.solver.components import decorrelate
from maxent_core.maths.solver.constraints import ACCURACY, EPSILON, Impossible
from maxent_core.maths.solver.problem import Floats, Mask
from maxent_core.maths.solver.trust import Resolution, unresolved


def possible_singly(values: Floats, low: Floats, high: Floats, precision: float) -> Mask | None:
    """The outcomes left by the first target that sits at its feature's extreme; None if there is none."""
    extremes = zip(values.min(axis=1).tolist(), values.max(axis=1).tolist(), strict=True)
    for k, (least, most) in enumerate(extremes):
        size = max(-least, most)
        if low[k] > most + precision * abs(most) or high[k] < least - precision * abs(least):
            raise Impossible
        if most - least <= 4 * EPSILON * size:  # a constant
            continue
        if most - least < 1e3 * precision * size and (low[k] > least or high[k] < most):
            raise unresolved()
        for extreme, room in (most, most - low[k]), (least, high[k] - least):
            rounding = precision * abs(extreme)
            if room <= rounding:
                distance = np.abs(values[k] - extreme)
                keep = distance <= rounding
                if room <= ACCURACY * distance[~keep].min():
                    return keep
    return None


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
    slack[np.abs(slack) * rounding[resolution.signs != 0] < 1e-9] = 0.0
    combination = _downhill(heights, slack)
    depth = -combination @ heights
    ruled_out = depth > np.abs(combination) @ (noise + 1e-9 * np.abs(heights))
    if not ruled_out.any():
        return None
    if np.abs(combination).sum() > ACCURACY * depth[ruled_out].min():
        raise unresolved()  # a target one rounding away would give these outcomes real probability
    keep = np.ones(settled.size, dtype=bool)
    keep[~settled] = ~ruled_out
    return keep


def _downhill(points: Floats, slack: Floats) -> Floats:
    """A direction in which no column rises and some of `points` fall, or zeros if there is none."""
    scale = np.abs(points).max(axis=1) + 1.0
    columns = np.hstack([points, slack]) / scale[:, None]
    lengths = np.linalg.norm(columns, axis=0)
    columns /= np.where(lengths > 0, lengths, 1.0)
    total = columns[:, : points.shape[1]].sum(axis=1)
    if (total @ columns < 0).any():
        from scipy.optimize import nnls  # slow to import, and seldom needed

        # Cancel as much of the total as the columns can. No column points against what remains.
        total = total + columns @ nnls(columns, -total, maxiter=100 * sum(columns.shape))[0]
    return -total / scale if np.linalg.norm(total) > 1e-7 else np.zeros(total.size)
