"""The parts that every figure is built from.

A figure is Plotly's own JSON form, as plain dicts and lists. A slider needs a hundred figures at a
time, and a dict is built far faster than a `go.Figure`; the tests pass each one through `go.Figure`.
"""

import html
import math
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from maxent_core.kit.pictures.palette import BAR_PATTERN, LINE_DASH, MARKER_SYMBOL, PRIOR, SOLUTION, tint

Part = dict[str, Any]
Figure = dict[str, Any]
FEW_POINTS = 500
HANDFUL = 12  # numbers, which Python rounds sooner than NumPy does
_MARKUP = re.compile(r"[&<>${]")


def plain(text: object) -> str:
    """Text that Plotly shows as typed. Every label that a user can influence goes through here."""
    text = str(text)
    if not _MARKUP.search(text):
        return text
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%{", "&#37;{")


def points(values: ArrayLike) -> list[Any]:
    """Coordinates as a list, rounded to six digits of their spread to keep frames small. NaN is a gap."""
    array = np.asarray(values, dtype=float)
    if array.ndim == 1 and array.size <= FEW_POINTS:
        return _recent_points(array.tobytes()).copy()
    return _points(array)


@lru_cache(128)
def _recent_points(packed: bytes) -> list[Any]:
    """Most of a figure's coordinates are the same in the next frame."""
    values = memoryview(packed).cast("d").tolist()
    if 0 < len(values) <= HANDFUL and sum(map(abs, values)) < 1e200:
        scale = _scale(max(values) - min(values))
        return [round(value * scale) / scale for value in values]
    return _points(np.frombuffer(packed))


def _points(array: NDArray[np.float64]) -> list[Any]:
    if math.isfinite(spread := _spread(array)):
        return _rounded(array, spread).tolist()
    finite = np.isfinite(array)
    return np.where(finite, _rounded(array, _spread(array[finite])), None).tolist()  # type: ignore[call-overload]


def _spread(array: NDArray[np.float64]) -> float:
    """On a short array, finding the places of the extremes is several times as fast as `max` and `min`."""
    return array.item(array.argmax()) - array.item(array.argmin()) if array.size else 0.0


def _rounded(array: NDArray[np.float64], spread: float) -> NDArray[np.float64]:
    scale = _scale(spread)
    return np.rint(array * scale) / scale


def _scale(spread: float) -> float:
    return 10.0 ** (6 if spread < 1e-30 else max(6 - math.ceil(math.log10(spread)), 0))


def bars(x: ArrayLike, y: ArrayLike, name: str, colour: str, **more: Any) -> Part:
    marker: Part = {"color": colour}
    if colour in BAR_PATTERN:
        pattern = {"shape": BAR_PATTERN[colour], "fgcolor": colour, "bgcolor": tint(colour, 0.3), "size": 7}
        marker |= {"pattern": pattern, "line": {"color": colour, "width": 1.5}}
    return _trace("bar", x, y, name) | {"marker": marker} | more


def pale(colour: str, opacity: float) -> Part:
    """A bar's marker, outlined, with the page showing through."""
    return {"color": tint(colour, opacity), "line": {"color": colour, "width": 1.5}}


def curve(x: ArrayLike, y: ArrayLike, name: str, colour: str, **more: Any) -> Part:
    line = {"color": colour, "width": 2.5, "dash": LINE_DASH.get(colour, "solid")}
    return _trace("scatter", x, y, name) | {"mode": "lines", "line": line} | more


def dots(x: ArrayLike, y: ArrayLike, name: str, colour: str, size: float = 11, **more: Any) -> Part:
    """Markers. In the prior's colour they are level dashes, made to lie across bars."""
    outline = {"color": colour, "width": 3 if colour == PRIOR else 0}
    marker = {"color": colour, "size": size, "symbol": MARKER_SYMBOL.get(colour, "circle"), "line": outline}
    return _trace("scatter", x, y, name) | {"mode": "markers", "marker": marker, "cliponaxis": False} | more


def texts(x: ArrayLike, y: ArrayLike, words: Sequence[str], position: str) -> Part:
    """Unlike notes, a trace of text can follow a drag without a full redraw."""
    return dots(x, y, "", SOLUTION, mode="text", text=list(map(plain, words)), textposition=position)


def _trace(kind: str, x: ArrayLike, y: ArrayLike, name: str) -> Part:
    """A trace with no name is decoration: it stays out of the legend, the tooltips and the data table."""
    trace = {"type": kind, "x": points(x), "y": points(y), "name": plain(name)}
    return trace if name else trace | {"showlegend": False, "hoverinfo": "skip"}


def axis(title: str, low: float, high: float, **more: Any) -> Part:
    """An axis always has a set range, so that it stays still while a control moves.

    With `fit=True`, a y axis ends just above its tallest mark, or at `high`, and refits on letting go.
    """
    return {"title": {"text": plain(title)}, "range": [float(low), float(high)]} | more


def labelled_axis(title: str, labels: Sequence[object], **more: Any) -> Part:
    """An axis with the labels at 0, 1, 2, ..."""
    ticks = {"tickvals": list(range(len(labels))), "ticktext": [plain(label) for label in labels]}
    return axis(title, -0.6, len(labels) - 0.4, showgrid=False, **ticks) | more


def upright(x: float, colour: str) -> Part:
    """A line across the whole height of the plot."""
    line = {"color": colour, "width": 2, "dash": LINE_DASH.get(colour, "solid")}
    return {"type": "line", "x0": float(x), "x1": float(x), "yref": "paper", "y0": 0, "y1": 1, "line": line}


def band(low: float, high: float, colour: str) -> Part:
    """A shaded stretch of the x axis."""
    extent = {"x0": float(low), "x1": float(high), "yref": "paper", "y0": 0, "y1": 1}
    return {"type": "rect", "fillcolor": tint(colour, 0.15), "line": {"width": 0}, "layer": "below"} | extent


def note(x: float, y: float, text: str, **more: Any) -> Part:
    return {"x": float(x), "y": float(y), "text": plain(text), "showarrow": False} | more


def overflow(text: str) -> Part:
    """A note at the top of a chart, for something that runs off it."""
    return note(0.5, 1, f"▲ {text}", xref="paper", yref="paper", yanchor="top")


def at_least(pixels: float) -> Part:
    """A figure's `meta`, if its labels need so much height. A phone otherwise shortens it to fit."""
    return {"least_height": round(pixels)}


def figure(traces: Sequence[Part], x: Part, y: Part, **layout: Any) -> Figure:
    """The browser adds what all charts share: size, margins, fonts, the legend's place and the theme."""
    if "fit" in y:  # Plotly's axes have no such key
        y = dict(y)
        layout["meta"] = layout.get("meta", {}) | {"fit": y.pop("fit")}
    return {"data": list(traces), "layout": {"xaxis": x, "yaxis": y} | layout}
