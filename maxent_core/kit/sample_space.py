"""The outcomes, the prior and the formulas, read from their text once and then remembered."""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from maxent_core.errors import InputError
from maxent_core.inputs import Formula, parse_formula, parse_numbers, parse_outcomes
from maxent_core.lazy import cached_property
from maxent_core.maths.arrays import Floats

_NOT_THE_VARIABLE = re.compile(r"exp|max|approx|(?<=[0-9]) ?x ?(?=[0-9])")  # as in 2 x 10^-3


@dataclass(frozen=True, eq=False)
class Space:
    x: Floats  # the outcomes, in the order given
    weights: Floats | None  # the prior on its own scale; None if there is none

    @cached_property
    def q(self) -> Floats:
        """The prior as probabilities: equal chances if there is none."""
        scaled = np.ones(len(self.x)) if self.weights is None else self.weights / self.weights.max()
        return scaled / scaled.sum()

    @property
    def has_prior(self) -> bool:
        return self.weights is not None

    @cached_property
    def middle(self) -> float:
        """Halfway between the least and the greatest outcome."""
        return float(f"{(self.x.min() + self.x.max()) / 2:.15g}")

    @cached_property
    def evenly_spaced(self) -> bool:
        gaps = np.diff(np.sort(self.x))
        return bool(np.allclose(gaps, gaps[0], rtol=1e-9, atol=0))


@lru_cache(64)
def read_space(outcomes: str, prior: str) -> Space:
    x = np.array(parse_outcomes(outcomes))
    if abs(x).max() > 1e30 or np.ptp(x) < 1e-30:
        raise InputError("Change the units of the outcomes: keep their size between 1e−30 and 1e30.")
    return Space(x, _weights(prior, x) if prior.strip() else None)


def _weights(prior: str, x: Floats) -> Floats:
    if "x" in _NOT_THE_VARIABLE.sub("", prior.lower()):
        weights = _evaluate(prior, x, "The prior")[1]
    else:
        weights = np.array(parse_numbers(prior, "prior weights", len(x)))
    if len(weights) != len(x):
        raise InputError(f"The prior needs {len(x)} weights, one for each outcome, but has {len(weights)}.")
    if weights.min() < 0:
        raise InputError(f"A prior weight cannot be negative, but the one at x = {x[weights.argmin()]:g} is.")
    if not weights.any():
        raise InputError("The prior gives every outcome a weight of 0. At least one must be possible.")
    return weights


@lru_cache(128)
def read_feature(written: str, space: Space) -> tuple[Formula, Floats]:
    """A formula, and its value at each outcome."""
    return _evaluate(written, space.x, f"The formula “{written.strip()[:40]}”")


def _evaluate(written: str, x: Floats, what: str) -> tuple[Formula, Floats]:
    try:
        formula = parse_formula(written)
        values = np.array([formula(outcome) for outcome in x])
    except InputError as error:
        raise InputError(f"{what} cannot be used. {error}") from None
    if abs(values).max() > 1e99:
        raise InputError(f"{what} cannot be used. Its values must stay below 1e99 in size.")
    return formula, values
