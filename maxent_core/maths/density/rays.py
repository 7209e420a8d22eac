"""The support as rays, x = origin ± eᵗ. In t all scales look alike, and poles and heavy tails are smooth."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from maxent_core.errors import ConvergenceError
from maxent_core.lazy import cached_property
from maxent_core.maths.arrays import Floats
from maxent_core.maths.density.problem import MomentProblem

_POWERS = np.r_[2:16:2, 16:64:4, 64:513:8]
DISTANCES = 2.0 ** np.r_[-_POWERS[::-1], 0, _POWERS]  # where the features are first looked at
UNDERFLOW = 1e-6  # this near to an origin, rounding may rob a formula of its value, as in ln(1 − cos x)
SAME_SLOPE = 1e-9  # relative; a feature whose slope in t is this steady is a logarithm
GROWING = 1.05  # a feature is unbounded if it ends this many times larger than it was half way
FEWEST_PROBES = 6


@dataclass(frozen=True, eq=False)
class Ray:
    problem: MomentProblem
    origin: float
    sign: int
    length: float
    distances: Floats  # those of the probes at which every feature has a value
    probes: Floats  # the features there

    def __post_init__(self) -> None:
        if self.distances.size < FEWEST_PROBES:
            raise ConvergenceError(
                "The support is too narrow for float64 at its position. Shift or rescale x."
            )

    def x(self, t: Floats) -> Floats:
        return self.origin + self.sign * np.exp(t).clip(min=self.distances[0])

    def values(self, t: Floats) -> Floats:
        """The features at t. A logarithm is continued nearer to the origin than float64 can place x."""
        x, places = np.unique(self.x(t), return_inverse=True)
        values = self.problem.values(x)
        self.problem.require_finite(x, values)
        if self.has_pole:  # a pole cannot be continued, and a logarithm must not overtake it
            return values[:, places]
        return values[:, places] + np.outer(self.log_slopes, t - np.log(np.abs(x - self.origin))[places])

    @cached_property
    def log_slopes(self) -> Floats:
        """b for each feature that behaves as a + b ln|x − origin| at the origin, and 0 for the rest."""
        slopes = np.diff(self.probes[:, :3]) / np.diff(np.log(self.distances[:3]))
        steady = np.abs(slopes[:, 0] - slopes[:, 1]) < SAME_SLOPE * np.abs(slopes[:, 0])
        return np.where(steady, slopes[:, 0], 0.0)

    def growth(self, outward: bool) -> Floats:
        """How fast each feature changes in t, on the way to one end. It is 0 for one that stays bounded."""
        order = slice(None, None, 1 if outward else -1)
        values, t = self.probes[:, order], np.log(self.distances[order])
        last = values[:, -max(3, t.size // 5) :]
        steps = np.abs(np.diff(last) / np.diff(t[-last.shape[1] :]))
        unbounded = (steps[:, -1] * GROWING > steps.max(axis=1)) & (np.diff(np.abs(last)) > 0).all(axis=1)
        return np.where(unbounded, (values[:, -1] - values[:, -2]) / abs(t[-1] - t[-2]), 0.0)

    @cached_property
    def has_pole(self) -> bool:
        """Does some feature blow up at the origin faster than a logarithm?"""
        return bool(self.growth(outward=False)[self.log_slopes == 0].any())

    def scales(self) -> list[float]:
        """The t at which each feature passes its target, or comes nearest: a first guess at the scale."""
        found = []
        for row, *ends in zip(self.probes, self.problem.low, self.problem.high, strict=True):
            for gap in (row - end for end in set(ends) if math.isfinite(end)):
                signs = np.sign(gap)
                crossings = np.flatnonzero((signs != signs[0]) & (signs[0] != 0))
                i = crossings[0] if crossings.size else np.abs(gap).argmin()
                if 0 < i < gap.size - 1 and (crossings.size or abs(gap[i]) < abs(gap[[0, -1]]).min() / 2):
                    found.append(math.log(self.distances[i]))
        return found


def rays_of(problem: MomentProblem) -> list[Ray]:
    """Rays leave each finite end, 0, and any landmark at which a feature has no value. They meet half way."""
    marks = np.array(problem.landmarks())
    poles = marks[(marks == 0) | ~np.isfinite(problem.values(marks)).all(axis=0)]
    rays = []
    for left, right in pairwise([problem.support[0], *poles.tolist(), problem.support[1]]):
        origins = [(origin, sign) for origin, sign in ((left, 1), (right, -1)) if math.isfinite(origin)]
        rays += [_probe(problem, origin, sign, (right - left) / 2) for origin, sign in origins]
    return rays


def _probe(problem: MomentProblem, origin: float, sign: int, length: float) -> Ray:
    distances = DISTANCES[(math.ulp(origin) <= DISTANCES) & (length > DISTANCES * 1.5)]
    x = origin + sign * (np.append(distances, length) if math.isfinite(length) else distances)
    distances, values = np.abs(x - origin), problem.values(x)
    good = np.flatnonzero(np.isfinite(values).all(axis=0))
    first, last = (good[0], good[-1]) if good.size else (0, x.size)
    # Overflow may cut a ray short at its origin or at infinity. Any other gap is the caller's mistake.
    overflow, place = np.asarray(np.isinf(values).any(axis=0)), np.arange(x.size)
    excused = (place < first) & (overflow | (distances < UNDERFLOW * min(1, length)))
    if math.isinf(length) and last + 1 < x.size and overflow[last + 1]:
        excused |= place > last
    plainest = np.argsort(np.abs(np.log(distances)))  # a message should name x = −1, not −7e−155
    plainest = plainest[~excused[plainest]]
    problem.require_finite(x[plainest], values[:, plainest])
    return Ray(problem, origin, sign, length, distances[good], values[:, good])
