"""Adaptive quadrature: each ray is cut into panels, and a panel is halved until it resolves the density.

A panel has the Clenshaw–Curtis rule, whose nodes include its ends, so that no jump can hide beside one.
See Trefethen (2008), "Is Gauss quadrature better than Clenshaw–Curtis?".
"""

import math

import numpy as np
from numpy.polynomial import chebyshev

from maxent_core.errors import ConvergenceError
from maxent_core.maths.arrays import Floats, Indices, Mask
from maxent_core.maths.density.problem import MomentProblem
from maxent_core.maths.density.rays import rays_of
from maxent_core.maths.solver.constraints import EPSILON

NODES = chebyshev.chebpts2(17)
TO_SERIES = np.linalg.inv(chebyshev.chebvander(NODES, NODES.size - 1))  # values → Chebyshev coefficients
INTEGRAL = chebyshev.chebint(TO_SERIES, lbnd=-1)  # values → the coefficients of their integral from −1
WEIGHTS: Floats = INTEGRAL.sum(axis=0)  # every Chebyshev polynomial is 1 at 1
STRIDES = 2.0 ** np.arange(1, 21)  # in t, from the likely scale to the first panels' edges
NEGLIGIBLE = -40  # the log of a probability that cannot matter
STEEP = 2  # a fall in log p from one node to the next
MOST_PANELS = 2000


class Mesh:
    """Arrays have a row for each panel, and a column for each of its nodes."""

    def __init__(self, problem: MomentProblem) -> None:
        self.problem, self.rays = problem, rays_of(problem)
        scales = [t for ray in self.rays for t in ray.scales()]
        spans = [math.log(ray.length) for ray in self.rays if math.isfinite(ray.length)]
        self.finest, self.widest = min(scales or spans or [0.0]), max(scales or spans or [0.0])
        edges = [self._first_edges(r) for r in range(len(self.rays))]
        self.ray = np.concatenate([np.full(e.size - 1, r) for r, e in enumerate(edges)])
        self.ends = np.concatenate([np.column_stack([e[:-1], e[1:]]) for e in edges])
        self.values = self.evaluate(self.ray, self.t())
        self.log_dx = self.log_weights()

    def _first_edges(self, r: int) -> Floats:
        ray = self.rays[r]
        top = math.log(ray.distances[-1])
        centre = min(self.widest, top)
        marks = [ray.sign * (mark - ray.origin) for mark in self.problem.landmarks()]
        inward = STRIDES if ray.log_slopes.any() else STRIDES[:10]
        edges = np.r_[centre - inward, centre, centre + STRIDES, np.log([d for d in marks if d > 0])]
        return np.unique(edges.clip(max=top))

    def t(self, nodes: Floats = NODES) -> Floats:
        return self.ends[:, :1] + self.widths() * (nodes + 1) / 2

    def log_weights(self, nodes: Floats = NODES, weights: Floats = WEIGHTS) -> Floats:
        return self.t(nodes) + np.log(self.widths() / 2) + np.log(weights)  # dx = eᵗ dt

    def widths(self) -> Floats:
        return self.ends[:, 1:] - self.ends[:, :1]

    def evaluate(self, rays: Indices, t: Floats) -> Floats:
        values = np.empty((len(self.problem.features), *t.shape))
        for r in set(rays.tolist()):
            here = rays == r
            values[:, here] = self.rays[r].values(t[here].ravel()).reshape(len(values), *t[here].shape)
        return values

    def window(self, reach: float) -> Mask:
        """The panels left when infinite tails and poles are cut `reach` beyond the likely scales, in t."""
        top = np.array([self.widest + reach if math.isinf(ray.length) else math.inf for ray in self.rays])
        bottom = [min(self.finest, np.log(r.length)) - reach if r.has_pole else -np.inf for r in self.rays]
        return (self.ends[:, 0] < top[self.ray]) & (self.ends[:, 1] > np.array(bottom)[self.ray])

    def split(self, panels: Mask) -> Indices:
        """Halve these panels. For each panel there now is, it returns the row that it came from."""
        parents = np.repeat(np.arange(panels.size), 1 + panels)
        if parents.size > MOST_PANELS:
            raise ConvergenceError("The features wiggle or jump too often to be integrated accurately.")
        first = np.flatnonzero(np.diff(parents) == 0)
        self.ray, self.ends, self.values = self.ray[parents], self.ends[parents], self.values[:, parents]
        self.ends[first, 1] = self.ends[first + 1, 0] = self.ends[first].mean(axis=1)
        new = panels[parents]
        self.values[:, new] = self.evaluate(self.ray[new], self.t()[new])
        self.log_dx = self.log_weights()
        return parents

    def grain(self) -> Floats:
        """The rounding in a node's position, as a share of its panel."""
        origins = np.array([abs(ray.origin) for ray in self.rays])[self.ray]
        start, stop = self.ends.T
        return EPSILON * (1 + np.abs(stop) + origins * np.exp(-stop.clip(min=-400))) / (stop - start)


def roughness(heights: Floats) -> Floats:
    """Each panel's likely error: the size of the last terms in the Chebyshev series of its integrand."""
    return np.abs(heights @ TO_SERIES[-3:].T).sum(axis=-1)


def hides_a_peak(log_heights: Floats) -> Mask:
    """Between two nodes there may be a peak too narrow to see. It rises no further than its sides fall."""
    rise = np.diff(log_heights)
    summit = (rise[:, :-1] > 0) & (rise[:, 1:] < 0)
    drop = np.maximum(rise[:, :-1], -rise[:, 1:])
    return np.asarray((summit & (drop > STEEP) & (log_heights[:, 1:-1] + drop > NEGLIGIBLE)).any(axis=1))
