"""Pictures of things: dice, animals, pebbles, and the bars and lines among them. Graphs are in `parts`.

A drawing is a list of shapes on a sheet of WIDTH × HEIGHT, with y running down. The browser draws them as
SVG. A shape that keeps its `key` from one view to the next glides to its new place.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from maxent_core.kit.pictures.palette import GUESS

WIDTH, HEIGHT = 560, 380
INK, SOFT, RULE, PAPER, PANEL = (f"var(--ml-{name})" for name in ("ink", "soft", "rule", "paper", "panel"))
SMALL, NORMAL, LARGE = 17, 20, 26  # type sizes; a phone shows them at two thirds

Shape = dict[str, Any]


@dataclass(frozen=True)
class Scale:
    """Takes values from low..high to places from start..end on the sheet."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)


def _shape(tag: str, key: str, **attributes: Any) -> Shape:
    """Attributes are SVG's, with _ for -."""
    shape: Shape = {"tag": tag, "key": key}
    for name, value in attributes.items():
        shape[_svg_name(name)] = (100 * float(value) + 0.5) // 1 / 100 if isinstance(value, float) else value
    return shape


@cache
def _svg_name(name: str) -> str:
    return name.replace("_", "-")


def box(key: str, x: float, y: float, width: float, height: float, colour: str, **more: Any) -> Shape:
    """From its top left corner. In the guess's colour it is hatched, so colour is not the only cue."""
    hatched = {"fill": "url(#ml-hatch)", "stroke": GUESS, "stroke_width": 2}
    look = hatched if colour == GUESS else {"fill": colour}
    size = {"width": float(max(width, 0)), "height": float(max(height, 0)), "rx": 3}
    return _shape("rect", key, x=float(x), y=float(y), **size | look | more)


def disc(key: str, x: float, y: float, radius: float, colour: str, **more: Any) -> Shape:
    return _shape("circle", key, at=_place(x, y), r=float(radius), fill=colour, **more)


def line(key: str, points: Iterable[Sequence[float]], colour: str, width: float = 2.5, **more: Any) -> Shape:
    """Dashed in the guess's colour, unless `dash` says otherwise. Give it a `fill` for a polygon."""
    places = points.tolist() if isinstance(points, np.ndarray) else points  # plain floats are written faster
    path = "L".join([f"{x:.1f},{y:.1f}" for x, y in places])
    look = {"fill": "none", "stroke_dasharray": more.pop("dash", "7 5" if colour == GUESS else "none")}
    return _shape("path", key, d=path and f"M{path}", stroke=colour, stroke_width=width, **look | more)


def label(
    key: str,
    x: float,
    y: float,
    text: str,
    colour: str = INK,
    size: int = NORMAL,
    anchor: str = "middle",
    **more: Any,
) -> Shape:
    """`anchor` is "start", "middle" or "end". y is the middle of the line."""
    return _shape(
        "text", key, at=_place(x, y), text=text, fill=colour, font_size=size, text_anchor=anchor, **more
    )


def caption(key: str, x: float, y: float, text: str, anchor: str = "middle") -> Shape:
    """Small print, such as an axis's title or one of its numbers."""
    return label(key, x, y, text, SOFT, SMALL, anchor)


def thing(key: str, name: str, x: float, y: float, size: float, colour: str = "", **more: Any) -> Shape:
    """One of the objects in static/objects.svg, `size` across, by its centre."""
    return _shape("use", key, at=_place(x, y), name=name, scale=size / 100, color=colour, **more)


def _place(x: float, y: float) -> list[float]:
    """To a tenth. Here and in `_shape`, `round` would take five times as long."""
    return [(10 * float(x) + 0.5) // 1 / 10, (10 * float(y) + 0.5) // 1 / 10]


def rules(y: Scale, ticks: dict[float, str], left: float, right: float) -> list[Shape]:
    """Faint level lines, each with its words at the left."""
    shapes = []
    for value, text in ticks.items():
        shapes.append(line(f"rule {value}", [(left, y(value)), (right, y(value))], RULE, 1))
        shapes.append(caption(f"tick {value}", left - 8, y(value), text, "end"))
    return shapes
