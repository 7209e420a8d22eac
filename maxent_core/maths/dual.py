"""The dual of a MaxEnt problem: g(λ) = ln Z(λ) − λ·μ, in nats. Its lowest point is the answer.

This is the Lagrange dual: Boyd and Vandenberghe (2004), "Convex Optimization", chapter 5.
"""

from dataclasses import dataclass

import numpy as np

from maxent_core.lazy import cached_property
from maxent_core.maths.arrays import Floats
from maxent_core.maths.solver.newton import normalise


@dataclass(frozen=True, eq=False)
class Dual:
    """g and its derivatives.

    >>> coin = Dual(np.array([[0.0, 1.0]]), np.array([0.75]))
    >>> coin.gradient(np.zeros(1))  # a fair coin's mean falls short by ¼
    array([-0.25])
    """

    features: Floats  # f: a row for each constraint, a column for each outcome
    targets: Floats  # μ

    @cached_property
    def centred(self) -> Floats:
        return self.features - self.targets[:, None]

    def probabilities(self, lam: Floats) -> Floats:
        return normalise(lam @ self.centred)[1]

    def values(self, lams: Floats) -> Floats:
        """g at many places. The last axis of `lams` holds each λ."""
        return np.logaddexp.reduce(lams @ self.centred, axis=-1)

    def value(self, lam: Floats) -> float:
        return float(self.values(lam))

    def gradient(self, lam: Floats) -> Floats:
        """E[f] − μ."""
        return self.centred @ self.probabilities(lam)

    def hessian(self, lam: Floats) -> Floats:
        """The covariance of the features."""
        deviations = self.centred - self.gradient(lam)[:, None]
        return (deviations * self.probabilities(lam)) @ deviations.T

    def error(self, lam: Floats) -> float:
        """The worst miss of a target, as a share of its feature's range, so that units do not matter."""
        return float((abs(self.gradient(lam)) / np.ptp(self.features, axis=1)).max())


def contours(dual: Dual, across: Floats, up: Floats, levels: Floats) -> list[Floats]:
    """For each level, the outline of the part of the grid where g is below it, as rows of (λ₁, λ₂).

    g is convex, so that part meets each column of the grid in one stretch. Empty outlines are left out.

    >>> grid, dual = np.array([-1.0, 0, 1]), Dual(np.eye(3)[:2], np.full(2, 1 / 3))
    >>> len(contours(dual, grid, grid, np.array([1.0, 1.2])))  # g is never below ln 3 = 1.099
    1
    """
    heights = dual.values(np.stack(np.meshgrid(across, up, indexing="ij"), axis=-1))
    outlines = []
    for level in levels:
        lower, upper = [], []
        for x, column in zip(across, heights, strict=True):
            k = int(column.argmin())
            if column[k] < level:
                lower.append((x, np.interp(level, column[k::-1], up[k::-1])))
                upper.append((x, np.interp(level, column[k:], up[k:])))
        if lower:
            outlines.append(np.array(lower + upper[::-1]))
    return outlines
