"""What the gallery records about a family of distributions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from maxent_core.maths.families import Distribution, Formula, GridProblem, Named

X = Formula("x", "x", lambda x: x)
LOG_X = Formula("ln x", "np.log(x)", np.log)


@dataclass(frozen=True)
class Case:
    """A family at one setting of its parameters."""

    problem: GridProblem
    closed_form: Named
    rivals: Mapping[str, Distribution]  # by name; each meets the problem's constraints


@dataclass(frozen=True)
class Latex:
    support: str
    features: Sequence[str]
    targets: Sequence[str]
    formula: str
    shape: str  # the formula without its constant factor
    base: str = "1"

    @property
    def averages(self) -> str:
        return " and ".join(f"${{{feature}}}$" for feature in self.features) or "nothing"

    @property
    def constraints(self) -> str:
        pairs = zip(self.features, self.targets, strict=True)
        return " and ".join(rf"$\mathrm{{E}}[{feature}] = {target}$" for feature, target in pairs) or "none"


@dataclass(frozen=True)
class Family:
    name: str  # as it is written inside a sentence
    case: Callable[..., Case]  # takes the parameters, in order
    parameters: Mapping[str, str]  # link parameter: its slider's label
    support: str
    formula: str
    latex: Latex
    remark: str  # Markdown: names the symbols, and says where the family turns up
    window: tuple[float, float, float]  # the chart's left, right and top
    discrete: bool = False

    @property
    def title(self) -> str:
        return capitalised(self.name)


def slug(name: str) -> str:
    """What links call a family or a rival."""
    return name.lower().replace(" ", "-")


def capitalised(name: str) -> str:
    return name[0].upper() + name[1:]
