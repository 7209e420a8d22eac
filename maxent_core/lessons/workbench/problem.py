"""What the kinds of problem have in common: how each is described, and what its answer holds."""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from maxent_core.kit import Chart, Readout, parts
from maxent_core.kit.arithmetic import operands
from maxent_core.kit.numerals import fixed, short
from maxent_core.kit.units import Unit
from maxent_core.kit.wording import distinct_stubs, summed
from maxent_core.lessons.workbench.readers.cells import Rows, read_cells
from maxent_core.lessons.workbench.readers.reading import Reading, Verdict, settle

TERMS_WRITTEN = 6  # of a longer sum, the middle is left out
LABELLED = 20  # bars that each have room for a name


@dataclass(frozen=True)
class Results:
    """A table of results. Numbers stay numbers, so that a file gets every digit."""

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str | float]]


@dataclass(frozen=True)
class Answer:
    chart: Chart
    readouts: Sequence[Readout]
    sentence: str
    working: Sequence[str]  # the arithmetic, with the learner's numbers in it
    tables: Sequence[Results]
    python: str  # the body of a script, for course.snippet.script


@dataclass(frozen=True)
class Kind:
    title: str
    layout: str  # what goes where in the grid
    examples: Mapping[str, str]  # grids by title
    readings: Callable[[Rows], Iterable[Reading]]
    solve: Callable[[Any, Unit], Answer]  # a reading's problem; may raise a MaxEntError

    @property
    def first(self) -> str:
        return next(iter(self.examples.values()))

    def read(self, text: str, chosen: str = "") -> Verdict:
        rows = read_cells(text)
        return settle(rows, self.readings(rows), chosen)


def grid(*lines: str) -> str:
    """An example, written with bars between its cells."""
    return "\n".join("\t".join(cell.strip() for cell in line.split("|")) for line in lines)


def written_sum(terms: Iterable[str]) -> str:
    listed = list(terms) or ["0"]
    return summed(listed if len(listed) <= TERMS_WRITTEN else [*listed[: TERMS_WRITTEN - 2], "…", listed[-1]])


def written_entropy(name: str, p: ArrayLike, bits: float, unit: Unit, q: ArrayLike | None = None) -> str:
    """−Σ p log q with its numbers; q is p unless it is given."""
    pairs = zip(np.ravel(p), np.ravel(p if q is None else q), strict=True)
    terms = written_sum(f"{short(a, 5)} {unit.log} {short(b, 5)}" for a, b in pairs if a)
    return f"{name} = −({terms}) {'=' if np.isinf(bits) else '≈'} {unit.show(bits)}"


def written_difference(whole: float, part: float, unit: Unit) -> str:
    """Of two amounts in bits, with enough places to check on a calculator."""
    a, b = operands(operator.sub, [unit.of(whole), unit.of(part)])
    return f"{a} − {b} ≈ {unit.show(max(whole - part, 0))}"


def bar_chart(names: Sequence[str], series: Mapping[str, tuple[ArrayLike, str]], x: str, y: str) -> Chart:
    """Each of `series` is a name, with its heights and its colour."""
    top = max(float(np.max(heights)) for heights, _ in series.values()) or 1
    hover = {"hovertext": [parts.plain(name) for name in names]}
    traces = [parts.bars(range(len(names)), h, name, colour, **hover) for name, (h, colour) in series.items()]
    axis = parts.labelled_axis(x, distinct_stubs(names, 18))
    every = -(-len(names) // LABELLED)
    axis |= {key: axis[key][::every] for key in ("tickvals", "ticktext")}
    title, (heights, _) = next(iter(series.items()))
    tallest = int(np.argmax(heights))
    said = (
        f"{title}: the tallest of {len(names)} bars is {names[tallest]}, at "
        f"{fixed(np.ravel(heights)[tallest])}."
    )
    return Chart(parts.figure(traces, axis, parts.axis(y, 0, 1.08 * top)), said, height=260)
