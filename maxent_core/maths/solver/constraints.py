"""The constraints in the form that Newton's method works on, and how finely float64 knows them."""

import math
from dataclasses import dataclass, replace

import numpy as np

from maxent_core.maths.solver.problem import Floats, Mask

EPSILON = float(np.finfo(float).eps)
ACCURACY = 1e-6  # refuse if rounding could move a probability by more than this


class Impossible(Exception):
    """Proof has been found that no distribution meets the constraints."""


def relative_rounding(terms: int) -> float:
    """A generous bound on the relative error of a floating-point sum, such as a target."""
    return EPSILON * (4 + math.sqrt(terms) / 4)


@dataclass(frozen=True, eq=False)
class Constraints:
    """low ≤ E[g] ≤ high, where g = (f − centre) / scale. An exact target becomes E[g] = 0."""

    g: Floats  # a row for each constraint, a column for each outcome; no entry exceeds 1 in size
    low: Floats
    high: Floats
    scale: Floats
    offset: Floats  # |centre| / scale: centring hides this much size, but not its rounding
    precision: float  # the relative rounding of an expectation
    ranged: Mask  # which targets are ranges
    any_ranged: bool

    def restricted_to(self, outcomes: Mask) -> "Constraints":
        return replace(self, g=self.g[:, outcomes])

    def rounding(self, size: Floats) -> Floats:
        """The rounding in each E[g], given E[|g|]."""
        return self.precision * (size + self.offset)

    def ends(self, signs: Floats) -> Floats:
        """The end that each multiplier works for: a positive one lifts E[g] to `low`."""
        return np.where(signs > 0, self.low, np.where(signs < 0, self.high, 0.0))

    def refuted_by(self, direction: Floats) -> bool:
        """Is direction · (g(x) − target) negative at every outcome, by more than rounding?

        Then its average is negative under every p, whereas the constraints need it to be at least zero.
        """
        needed = direction @ self.ends(direction)
        heights = direction @ self.g
        if heights.max() >= needed:
            return False
        weights = np.abs(direction)
        rounding = self.precision * (weights @ np.abs(self.g) + weights @ self.offset)
        return bool((heights + rounding).max() < needed)


def standardise(values: Floats, low: Floats, high: Floats, precision: float) -> Constraints:
    """Centre each feature on its target and scale it, so that years and nanometres look alike."""
    centre = np.where(np.abs(low) <= np.abs(high), low, high)
    centre[np.isinf(centre)] = 0.0
    g = values / 2  # halved, so that the difference cannot overflow
    g -= centre[:, None] / 2
    scale = np.maximum(g.max(axis=1), -g.min(axis=1))
    scale[scale == 0] = 1.0
    g /= scale[:, None]
    offset = np.abs(centre) / 2 / scale
    for k in np.flatnonzero(centre == 0):
        # A target of zero has no size of its own: judge it by the feature's smallest value.
        offset[k] = np.abs(g[k]).min(where=g[k] != 0, initial=1.0)
    low, high = (low / 2 - centre / 2) / scale, (high / 2 - centre / 2) / scale
    ranged = low < high
    return Constraints(g, low, high, scale * 2, offset + 1e-120, precision, ranged, bool(ranged.any()))
