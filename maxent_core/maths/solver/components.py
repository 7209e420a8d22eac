"""The Hessian of the dual is the features' covariance. Here it is split into uncorrelated components.

Take the best-resolved feature, then what the next one adds to it, and so on (Gram–Schmidt, done as a
pivoted QR factorisation). Newton's step is then one division for each component, and a feature that
adds nothing shows up as a component with no spread. See Golub and Van Loan (2013), "Matrix Computations".
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.linalg.lapack import dgeqp3, dpotrf, dtrtri

from maxent_core.maths.arrays import Floats

BLOCK = 4096  # outcomes handled at a time in a large problem, to stay in the processor's cache
MARGIN = 2  # a component's rounding is taken as twice the sum of its features' roundings
LEAST_PIVOT = 1e-6  # of E[g²]; a Cholesky pivot above this has lost at most 6 of float64's 16 digits


class Components(NamedTuple):
    """Uncorrelated combinations of features, in units where 1 is the rounding in their expectation."""

    mix: Floats  # component i is mix[i] · g(x)
    spread: Floats  # its standard deviation


def decorrelate(root: Floats, rounding: Floats) -> Components:
    """The components of the covariance `root @ root.T`. Overwrites `root`."""
    count, width = root.shape
    if count == 1:  # nothing to take apart
        unit = 1 / MARGIN / rounding
        return Components(unit[:, None], unit * math.sqrt(root[0] @ root[0]))
    if width < count:
        root = np.hstack([root, np.zeros((count, count - width))])
    root /= rounding[:, None]
    packed, order = dgeqp3(root.T, overwrite_a=True)[:2]
    triangle = packed[:count]
    pivots = triangle.diagonal()
    # A component with no spread explains nothing of the later features.
    slopes = triangle / np.where(np.abs(pivots) > 1, pivots, np.inf)[:, None]
    inverse = dtrtri(slopes, unitdiag=True)[0]
    mix = np.zeros((count, count))
    for i, k in enumerate(order.tolist()):
        mix[i + 1 :, k - 1] = inverse[i, i + 1 :]
        mix[i, k - 1] = 1.0
    tolerance = MARGIN * np.abs(mix).sum(axis=1)
    return Components(mix / rounding / tolerance[:, None], np.abs(pivots) / tolerance)


def moments(g: Floats, p: Floats) -> tuple[Floats, Floats]:
    """The mean of g under p, and a matrix R such that R @ R.T is its covariance."""
    if p.size > BLOCK:
        mean, second = np.zeros(len(g)), np.zeros((len(g), len(g)))  # E[g] and E[g gᵀ]
        for start in range(0, p.size, BLOCK):
            block, weights = g[:, start : start + BLOCK], p[start : start + BLOCK]
            mean += block @ weights
            second += (block * weights) @ block.T
        root, failed = dpotrf(second - np.outer(mean, mean), lower=True)
        # Forming the covariance loses half the digits, which nearly dependent features cannot spare.
        if not failed and (root.diagonal() ** 2 > LEAST_PIVOT * second.diagonal()).all():
            return mean, root
    mean = g.dot(p)
    root = g - mean[:, None]
    root *= np.sqrt(p)
    return mean, root


def mean_size(g: Floats, p: Floats) -> Floats:
    """E[|g|] for each feature."""
    size = np.abs(g[:, :BLOCK]) @ p[:BLOCK]
    for start in range(BLOCK, p.size, BLOCK):
        size += np.abs(g[:, start : start + BLOCK]) @ p[start : start + BLOCK]
    return size
