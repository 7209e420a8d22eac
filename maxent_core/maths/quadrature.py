"""Grids that turn an integral into a sum: ∫ g(x) dx ≈ Σ wᵢ g(xᵢ), for nodes xᵢ and weights wᵢ.

Each takes equal steps in some variable t, and weights a node by the length of x that its step covers.
A grid depends on the support alone, never on the distribution that will be found on it.
This is the trapezoidal rule after a change of variable: Trefethen and Weideman (2014), "The exponentially
convergent trapezoidal rule".
"""

import numpy as np
from scipy.special import expit

from maxent_core.maths.arrays import Floats

Grid = tuple[Floats, Floats]  # nodes, weights

STEP = 0.15  # in t; for a smooth integrand the error falls exponentially with 1 / STEP
UNIT_END = 32  # in t; e⁻³² is 1e-14, about as near to 1 as float64 can keep nodes apart
FIRST_T = -34  # e⁻³⁴ is 2e-15, about as near to a start of 1 as float64 can place a node
LINE_REACH = 60  # a tail like e⁻ˣ is down to 1e-26 there


def counts(last: int) -> Grid:
    """0, 1, ..., last. The sum is then an ordinary one.

    >>> counts(2)
    (array([0., 1., 2.]), array([1., 1., 1.]))
    """
    return np.arange(last + 1.0), np.ones(last + 1)


def interval(low: float, high: float, cells: int = 128) -> Grid:
    """The midpoints of equal cells: right for a function that is flat, or that repeats round a circle.

    >>> interval(0, 4, cells=2)
    (array([1., 3.]), array([2., 2.]))
    """
    width = (high - low) / cells
    return low + width * (np.arange(cells) + 0.5), np.full(cells, width)


def unit_interval() -> Grid:
    """x = 1 / (1 + e⁻ᵗ). Nodes crowd towards 0 and 1, where a density may be infinite.

    >>> x, weights = unit_interval()
    >>> print(round(weights @ x, 6))
    0.5
    """
    x = expit(np.arange(-UNIT_END, UNIT_END, STEP))
    return x, STEP * x * (1 - x)


def half_line(start: float = 0, reach: float = 1e3) -> Grid:
    """x = start + eᵗ, out to start + reach. Nodes crowd towards the start and thin out along the tail.

    >>> x, weights = half_line()
    >>> print(round(weights @ np.exp(-x), 6))
    1.0
    """
    distance = np.exp(np.arange(FIRST_T, np.log(reach), STEP))
    return start + distance, STEP * distance


def real_line() -> Grid:
    """Two half lines back to back, so that a corner at 0 does no harm.

    >>> x, weights = real_line()
    >>> print(round(weights @ np.exp(-abs(x)), 6))
    2.0
    """
    x, weights = half_line(0, LINE_REACH)
    return np.concatenate([-x[::-1], x]), np.concatenate([weights[::-1], weights])
