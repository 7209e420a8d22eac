"""The geometry of distributions on three outcomes. A point is (p₁, p₂, p₃), and all of them fill a triangle.

A convex set is held as its corners in order, one to a row: none if it is empty, one for a point,
two for a line, and three or more for a region.
"""

import math
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import brentq
from scipy.special import entr

from maxent_core.maths.arrays import Floats

TRIANGLE = np.eye(3)
UNIFORM = np.full(3, 1 / 3)
CORNERS = np.array([[0.5, np.sqrt(3) / 2], [0.0, 0.0], [1.0, 0.0]])  # where each sure outcome is drawn
ROUNDING = 1e-12  # coordinates are at most 1, so this is thousands of roundings, yet far too small to see
REACHES = np.sin(np.linspace(0, np.pi / 2, 81))  # along a ray from the centre; closer near the steep edge


def to_plane(p: ArrayLike) -> Floats:
    """Where to draw p: the centre of mass of weights p₁, p₂ and p₃ on the corners.

    >>> to_plane([0, 0.5, 0.5]).tolist()
    [0.5, 0.0]
    """
    return np.asarray(p, dtype=float) @ CORNERS


def bits(p: ArrayLike) -> Floats:
    """The entropy of each row of p.

    >>> bits([[1, 0, 0], [0.5, 0.25, 0.25]])
    array([0. , 1.5])
    """
    return entr(np.clip(p, 0, 1)).sum(axis=-1) / np.log(2)


def _edges(corners: Floats) -> list[tuple[Floats, Floats]]:
    return [(corner, corners[(i + 1) % len(corners)]) for i, corner in enumerate(corners)]


def between(corners: Floats, feature: ArrayLike, low: float, high: float) -> Floats:
    """The part of a convex set in which low ≤ E[feature] ≤ high.

    It is clipped as in Sutherland and Hodgman (1974), "Reentrant polygon clipping".

    >>> between(TRIANGLE, [1, 0, 0], 0.5, 0.5).tolist()
    [[0.5, 0.5, 0.0], [0.5, 0.0, 0.5]]
    """
    f = np.asarray(feature, dtype=float)
    return _below(_below(corners, f, high), -f, -low)


def _below(corners: Floats, f: Floats, limit: float) -> Floats:
    """Walk round the set, keeping corners with E[f] ≤ limit and adding one wherever an edge crosses it."""
    overs = (corners @ f - limit).tolist()
    kept: list[Floats] = []
    for (a, b), over_a, over_b in zip(_edges(corners), overs, overs[1:] + overs[:1], strict=True):
        if over_a <= ROUNDING:
            kept.append(a)
        if min(over_a, over_b) < -ROUNDING and max(over_a, over_b) > ROUNDING:
            kept.append(a + (b - a) * over_a / (over_a - over_b))
    points = [p.tolist() for p in kept]
    distinct = [p for i, p in enumerate(points) if all(math.dist(p, q) > ROUNDING for q in points[:i])]
    return np.array(distinct).reshape(-1, 3)


def nearest_on_rim(corners: Floats, p: Floats) -> Floats:
    """The point on the edges of a convex set that is nearest to p.

    >>> nearest_on_rim(TRIANGLE, np.array([0.4, 0.4, 0.2]))
    array([0.5, 0.5, 0. ])
    """
    if len(corners) == 1:
        return corners[0]
    feet = []
    for a, b in _edges(corners):
        along = float((p - a) @ (b - a) / ((b - a) @ (b - a)))
        feet.append(a + (b - a) * min(max(along, 0.0), 1.0))
    return min(feet, key=lambda foot: float((foot - p) @ (foot - p)))


def rim(corners: Floats, step: float) -> Floats:
    """A walk along a line, or once round a region, moving no probability more than `step` at a time.

    >>> rim(TRIANGLE[:2], 0.5).tolist()
    [[1.0, 0.0, 0.0], [0.5, 0.5, 0.0], [0.0, 1.0, 0.0]]
    """
    if len(corners) < 2:
        return corners
    sides = _edges(corners)[: 1 if len(corners) == 2 else None]
    walks = [np.linspace(a, b, int(np.ceil(abs(b - a).max() / step)), endpoint=False) for a, b in sides]
    return np.vstack([*walks, sides[-1][1]])


def steps_through(p: Floats, ends: Floats, step: float) -> Floats:
    """Points in equal steps from p towards both ends of a line, and the ends themselves.

    >>> steps_through(np.array([0.5, 0.5, 0]), TRIANGLE[:2], 0.3)[:, 0]
    array([1. , 0.8, 0.5, 0.2, 0. ])
    """
    direction = (ends[1] - ends[0]) / abs(ends[1] - ends[0]).max()
    back, forth = (int(abs(end - p).max() / step) for end in ends)
    return np.vstack([ends[0], p + np.outer(np.arange(-back, forth + 1) * step, direction), ends[1]])


@cache
def lattice(parts: int) -> Floats:
    """Every distribution whose probabilities are multiples of 1/parts.

    >>> len(lattice(2))  # the corners, and the middle of each side
    6
    """
    pairs = np.array([(i, j) for i, j in product(range(parts + 1), repeat=2) if i + j <= parts])
    return np.column_stack([pairs, parts - pairs.sum(axis=1)]) / parts


def contour(level: float, rays: int = 12) -> Floats:
    """The points whose entropy is `level` bits, in drawing order, with a row of NaN at each break.

    Entropy falls along every ray from the uniform point, so interpolation finds one sixth of the curve,
    and swapping the outcomes gives the rest. Below 1 bit the edges cut the curve into three arcs.

    >>> contour(1)[0].round(6)
    array([0.5, 0.5, 0. ])
    """
    broken = level < 1
    start = brentq(lambda t: bits([t, 1 - t]) - level, 0.5, 1) if broken else 0.5
    t = np.linspace(start, 1, rays)
    outward = np.column_stack([t, 1 - t, np.zeros(rays)]) - UNIFORM
    depths = _depth(bits(UNIFORM + REACHES[:, None, None] * outward))
    wanted = _depth(level)
    reach = np.array([np.interp(wanted, ray, REACHES) for ray in depths.T])
    sixth = UNIFORM + reach[:, None] * outward
    arc = np.vstack([sixth, sixth[-2::-1][:, [0, 2, 1]], np.full((int(broken), 3), np.nan)])
    return np.vstack([arc, arc[:, [1, 2, 0]], arc[:, [2, 0, 1]]])


def _depth(level: Floats | float) -> Floats:
    """The root of the drop from the top of the hill, which grows almost evenly along a ray."""
    return np.sqrt(np.maximum(np.log2(3) - level, 0))
