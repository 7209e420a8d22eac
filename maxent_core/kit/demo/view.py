"""What a demo shows for one state. Every string is shown as plain text, so users' words stay words."""

from collections.abc import Sequence
from dataclasses import dataclass

from maxent_core.kit.pictures.drawing import Scale, Shape
from maxent_core.kit.pictures.parts import Figure


@dataclass(frozen=True)
class Handle:
    """A grip on a chart, at (x, y) in the chart's own coordinates.

    It works a control: a Slider whose value is the coordinate `along` ("x" or "y"), a Point, or a Button.
    """

    control: str
    x: float
    y: float
    along: str = ""
    colour: str = ""  # of its ring, if not the colour of what the learner sets by hand


@dataclass(frozen=True)
class Table:
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Chart:
    figure: Figure
    description: str  # what it shows now, for someone who cannot see it
    title: str = ""
    handles: Sequence[Handle] = ()
    height: int = 320  # pixels; in a lesson on a laptop, a single row of charts grows to fill the screen
    share: float = 1  # its part of the row's width; 0 gives it a row of its own
    data: Sequence[Table] = ()  # for a picture; otherwise the browser lists the named traces


@dataclass(frozen=True)
class Drawing:
    shapes: Sequence[Shape]  # back to front; see kit/pictures/drawing.py
    description: str  # what it shows now, for someone who cannot see it
    handles: Sequence[Handle] = ()
    x: Scale | None = None  # the coordinates of its handles
    y: Scale | None = None


@dataclass(frozen=True)
class Readout:
    label: str
    value: str
    colour: str = ""  # ties it to a mark on the chart


@dataclass(frozen=True)
class Word:
    """A piece of a running text. With nothing but `text`, it is what lies between words."""

    text: str
    tint: str = ""  # the colour behind it
    mark: str = ""  # a few characters under it, so that colour is not the only cue
    tooltip: str = ""


@dataclass(frozen=True)
class View:
    charts: Sequence[Chart] = ()
    readouts: Sequence[Readout] = ()
    sentence: str = ""  # what this state means
    problem: str = ""  # in place of the sentence: why this state has no answer
    working: Sequence[str] = ()  # arithmetic, written out a line at a time
    tables: Sequence[Table] = ()
    words: Sequence[Word] = ()  # a marked-up text, above the charts
    drawing: Drawing | None = None  # a picture of things, in place of charts
    notices: Sequence[str] = ()  # what was guessed or changed in the learner's input
    reading: str = ""  # the learner's input restated, above the answer
    absent: bool = False  # there is nothing to work on yet, so the demo takes no room in its lesson
