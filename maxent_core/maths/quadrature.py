"""Grids that turn an integral into a sum: ∫ g(x) dx ≈ Σ wᵢ g(xᵢ), for nodes xᵢ and weights wᵢ.

Each takes equal steps in some variable t, and weights a node by the length of x that its step covers.
A grid depends on the support alone, never on the distribution that will be found on it.
"""

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

Floats = NDArray[np.float64]
Grid = tuple[Floats, Floats]  # nodes, weights

STEP = 0.15  # in t


def counts(last: int) -> Grid:
    """0, 1, ..., last. The sum is then an ordinary one."""
    return np.arange(last + 1.0), np.ones(last + 1)


def interval(low: float, high: float, cells: int = 128) -> Grid:
    """The midpoints of equal cells: right for a function that is flat, or that repeats round a circle."""
    width = (high - low) / cells
    return low + width * (np.arange(cells) + 0.5), np.full(cells, width)


def unit_interval() -> Grid:
    """x = 1 / (1 + e⁻ᵗ). Nodes crowd towards 0 and 1, where a density may be infinite."""
    x = expit(np.arange(-32, 32, STEP))
    return x, STEP * x * (1 - x)


def half_line(start: float = 0, reach: float = 1e3) -> Grid:
    """x = start + eᵗ, out to start + reach. Nodes crowd towards the start and thin out along the tail."""
    distance = np.exp(np.arange(-34, np.log(reach), STEP))
    return start + distance, STEP * distance


def real_line() -> Grid:
    """Two half lines back to back, so that a corner at 0 does no harm."""
    x, weights = half_line(0, 60)
    return np.concatenate([-x[::-1], x]), np.concatenate([weights[::-1], weights])
