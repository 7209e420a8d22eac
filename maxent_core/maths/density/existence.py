"""Whether a maximiser exists is decided at the ends of the support, by how fast the features grow there.

See Cover and Thomas (2006), "Elements of Information Theory", section 12.3.
"""

import math

import numpy as np

from maxent_core.maths.arrays import Floats
from maxent_core.maths.density.mesh import Mesh

DOMINANT = 1e6  # a feature that ends this many times steeper than the rest outgrows them
MARGIN = 1e-6  # by which log p must fall, in the linear programme's scaled units


def growths(mesh: Mesh, poles: bool = True) -> Floats:
    """A row for each end: the features' rates of growth towards it, and last that of ln dx."""
    rows = [np.append(ray.growth(outward=False), -1) for ray in mesh.rays if poles or not ray.has_pole]
    rows += [np.append(ray.growth(outward=True), 1) for ray in mesh.rays if math.isinf(ray.length)]
    return np.array(rows)


def can_be_normalised(mesh: Mesh) -> bool:
    """Is there any λ for which exp(λ · f) has a finite integral? If not, the entropy has no upper limit."""
    from scipy.optimize import linprog  # slow to import, and seldom needed

    if not any(math.isinf(ray.length) for ray in mesh.rays):
        return True
    rates = growths(mesh, poles=False)  # leaving out an end can only turn a no into a yes
    for _ in range(8):  # scale rows and columns alike, since rates range from 1 to 1e100
        for axis in 0, 1:
            size = np.abs(rates).max(axis=axis, keepdims=True)
            rates = rates / np.sqrt(np.where(size > 0, size, 1))
    ends = zip(mesh.problem.low, mesh.problem.high, strict=True)
    signs = [(0 if high == math.inf else -1, 0 if low == -math.inf else 1) for low, high in ends]
    # Maximise the margin by which λ · f + ln dx falls towards every end.
    cost = np.append(np.zeros(rates.shape[1]), -1)
    rows = np.column_stack([rates, np.ones(len(rates))])
    best = linprog(cost, rows, np.zeros(len(rates)), bounds=[*signs, (0, 1), (0, 1)])
    return best.status != 0 or -best.fun > MARGIN


def escapes(mesh: Mesh) -> dict[int, set[float]]:
    """The features that outgrow all others at some end, and the signs with which they do.

    A vanishing probability, sent towards that end, moves such an expectation and changes nothing else.
    """
    found: dict[int, set[float]] = {}
    for rates in growths(mesh):
        *_, second, first = np.argsort(np.abs(np.append(rates, 0)))
        if first < rates.size - 1 and abs(rates[first]) > DOMINANT * max(1, abs(np.append(rates, 0)[second])):
            found.setdefault(int(first), set()).add(float(np.sign(rates[first])))
    return found
