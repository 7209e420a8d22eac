"""What a learner can move, press or type in.

A control's `id` is the field that it shows and sets. To do anything else, give it a `value` to show
and a `move`: a function from what the learner chose to the fields that change.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import lru_cache
from typing import Any, dataclass_transform

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs import parse_number
from maxent_core.kit.demo.link import read_number

Changes = Mapping[str, Any]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class Control:
    """Each subclass is a frozen dataclass too, and needs no decorator."""

    id: str
    label: str
    _: KW_ONLY
    value: Any = None
    move: Callable[[Any], Changes] | None = None
    hint: str = ""  # a line of small print under it
    hidden: bool = False  # it appears only as a handle on a chart
    quiet: bool = False  # its label is for screen readers alone

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    def read(self, sent: str) -> Any:
        """The value that the browser sent."""
        return sent

    def changes(self, value: Any) -> Changes:
        return self.move(value) if self.move else {self.id: value}


class Slider(Control):
    """A number to drag, step or type. An `int` step makes it a whole number."""

    low: float
    high: float
    step: float
    _: KW_ONLY
    uneven: Sequence[float] = ()  # stops to use in place of equal steps, such as a logarithmic scale
    beyond: bool = False  # a typed value may lie outside low..high
    live: bool = True  # False when a view is too slow to compute at every stop: it then updates on release

    @property
    def stops(self) -> Sequence[float]:
        return self.uneven or _even_stops(self.low, self.high, self.step).copy()

    def read(self, sent: str) -> float:
        if self.beyond:
            return parse_number(sent)
        return read_number(sent, self.low, self.high, whole=isinstance(self.step, int))


class Point(Control):
    """A place on a chart, dragged by its handle. It comes to rest on the nearest of `stops`."""

    stops: Sequence[tuple[float, float]]
    _: KW_ONLY
    hidden: bool = True
    live: bool = True

    def read(self, sent: str) -> tuple[float, float]:
        x, _, y = sent.partition(",")
        place = complex(parse_number(x), parse_number(y))
        return min(self.stops, key=lambda stop: abs(complex(*stop) - place))


class Switch(Control):
    def read(self, sent: str) -> bool:
        return sent == "on"


class Choice(Control):
    """One of several options, as a row of buttons or as a drop-down menu."""

    options: Mapping[str, str]  # value: label
    _: KW_ONLY
    menu: bool = False

    def read(self, sent: str) -> str:
        if sent not in self.options:
            raise InputError("That choice is no longer on offer.")
        return sent


class Text(Control):
    _: KW_ONLY
    lines: int = 1
    placeholder: str = ""
    cells: bool = False  # it takes a table, which the browser cuts into cells as a Grid does


class Button(Control):
    sets: Changes
    _: KW_ONLY
    disabled: bool = False
    pressed: bool | None = None  # for one of a row of answers: whether it is the one chosen
    repeats: bool = False  # a stepper, or a fresh draw: each click of a double click counts

    def changes(self, value: Any) -> Changes:
        return self.sets


class Download(Control):
    """Saves `content` as a file. Nothing is sent to the server."""

    filename: str
    content: str

    def changes(self, value: Any) -> Changes:
        return {}


class Upload(Control):
    """Takes a file or pasted text. It sends the upload's token and its name, or nothing to remove it."""

    example: str  # shown in the empty paste box
    _: KW_ONLY
    most_bytes: int = limits.TABLE_BYTES

    def read(self, sent: str) -> tuple[str, str]:
        token, _, name = sent.partition("/")
        return token, name


class Grid(Control):
    """Cells to type in or paste into. Its value is text, as in kit/demo/grid.py."""

    faulty: Sequence[tuple[int, int]] = ()  # the row and column of each cell to mark, from 0
    roles: Mapping[str, Sequence[tuple[int, int]]] = field(default_factory=dict)  # the cells that play each
    _: KW_ONLY
    most_rows: int = limits.GRID_ROWS
    most_columns: int = limits.GRID_COLUMNS

    @classmethod
    def check(cls, text: str) -> str:
        lines = text.split("\n")
        if len(lines) > cls.most_rows or max(line.count("\t") for line in lines) >= cls.most_columns:
            raise InputError(f"The grid has room for {cls.most_rows} rows and {cls.most_columns} columns.")
        return text


class OpenFile(Control):
    """Sends the text of a small file."""

    _: KW_ONLY
    most_bytes: int = 2 * limits.GRID_CHARACTERS


class Note(Control):
    """A few words among the controls."""

    def changes(self, value: Any) -> Changes:
        return {}


class Group(Control):
    """Controls that belong together. `layout` is "stack", "row", or "fold" to start closed."""

    controls: Sequence[Control] = field(default_factory=tuple)
    _: KW_ONLY
    layout: str = "stack"
    open: bool = False  # a fold that starts open


def flatten(controls: Sequence[Control]) -> Iterator[Control]:
    for control in controls:
        yield from flatten(control.controls) if isinstance(control, Group) else [control]


@lru_cache(256, typed=True)
def _even_stops(low: float, high: float, step: float) -> list[float]:
    steps = range(int((high - low) / step + 1e-6) + 1)
    if isinstance(step, int):
        return [int(low) + k * step for k in steps]
    places = 6 - int(f"{step:e}".split("e")[1])
    return [round(low + k * step, places) + 0.0 for k in steps]


def log_stops(low: float, high: float, per_decade: int = 20) -> list[float]:
    """Stops for a logarithmic slider, each to three digits, with every power of ten among them."""
    powers = range(math.floor(math.log10(low) * per_decade), math.ceil(math.log10(high) * per_decade))
    inner = (float(f"{10 ** (k / per_decade):.3g}") for k in powers)
    return [low, *(stop for stop in inner if low < stop < high), high]
