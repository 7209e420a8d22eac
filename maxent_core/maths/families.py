"""Two routes to a distribution: solving for it from its constraints, and looking it up in SciPy.

For the method, see Cover and Thomas (2006), "Elements of Information Theory", chapter 12.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

import numpy as np
from scipy import stats
from scipy.special import rel_entr

from maxent_core.errors import ConvergenceError
from maxent_core.lazy import cached_property
from maxent_core.maths.arrays import Floats
from maxent_core.maths.quadrature import Grid
from maxent_core.maths.solver import solve

LN2 = float(np.log(2))


class Distribution(Protocol):
    def density(self, x: Floats) -> Floats:
        """p(x): a density, or for counts a probability."""

    @property
    def entropy(self) -> float:
        """In bits. For a density it is the differential entropy."""


@dataclass(frozen=True)
class Formula:
    """A function of x, as a reader sees it and as Python."""

    text: str
    code: str
    of: Callable[[Floats], Floats]


FLAT = Formula("1", "1", np.ones_like)


@dataclass(frozen=True)
class GridProblem:
    """All that the solver is told: a support, the constraints E[fₖ] = μₖ, and a base measure h."""

    grid: partial[Grid]
    features: Sequence[Formula] = ()
    targets: Sequence[float] = ()
    base: Formula = FLAT

    def objective(self, candidate: Distribution) -> float:
        """What MaxEnt maximises, in bits: −E[log p/h] = H + E[log h]. With a flat base it is the entropy."""
        if self.base is FLAT:
            return candidate.entropy
        x, weights = self.grid()
        return candidate.entropy + float(weights * candidate.density(x) @ np.log2(self.base.of(x)))


class Solved:
    """The solver's answer, p(x) = h(x) exp(Σ λₖ fₖ(x)) / Z.

    >>> from maxent_core.maths.quadrature import interval
    >>> round(Solved(GridProblem(partial(interval, 0, 8))).entropy, 6)  # uniform: log₂ 8 bits
    3.0
    """

    def __init__(self, problem: GridProblem) -> None:
        x, weights = problem.grid()
        measure = weights * problem.base.of(x)
        answer = solve(x, [f.of(x) for f in problem.features], problem.targets, prior=measure)
        if answer.multipliers is None or answer.log_partition is None:
            raise ConvergenceError("These constraints have no finite, unique multipliers.")
        self.problem = problem
        self.multipliers = answer.multipliers
        self.log_partition = answer.log_partition + np.log(measure.sum())  # the solver normalises its prior
        self.entropy = -float(rel_entr(answer.probabilities, weights).sum()) / LN2
        self._ends = x[0] - weights[0] / 2, x[-1] + weights[-1] / 2

    def density(self, x: Floats) -> Floats:
        inside = (self._ends[0] <= x) & (x <= self._ends[1])
        terms = zip(self.multipliers, self.problem.features, strict=True)
        exponent = sum(multiplier * f.of(x[inside]) for multiplier, f in terms) - self.log_partition
        p = np.zeros(len(x))
        p[inside] = self.problem.base.of(x[inside]) * np.exp(exponent)
        return p


class Named:
    """One of SciPy's distributions, with its parameters. Freezing it would cost more than using it.

    >>> round(Named(stats.uniform, scale=8).entropy, 6)
    3.0
    """

    def __init__(self, law: Any, *shape: float, **place: float) -> None:
        self.law, self.shape, self.place = law, shape, place

    def density(self, x: Floats) -> Floats:
        function = self.law.pmf if isinstance(self.law, stats.rv_discrete) else self.law.pdf
        return np.asarray(function(x, *self.shape, **self.place))

    @cached_property
    def entropy(self) -> float:
        return float(self.law.entropy(*self.shape, **self.place)) / LN2


class Wrapped(Named):
    """A distribution of angles, which SciPy defines for the one turn that starts at `loc`."""

    def density(self, x: Floats) -> Floats:
        start = self.place["loc"]
        return super().density(start + (x - start) % (2 * np.pi))
