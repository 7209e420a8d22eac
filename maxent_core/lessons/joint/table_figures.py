"""A joint table as squares, with area for probability, and its entropies as lengths."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from maxent_core.kit import parts
from maxent_core.kit.numerals import fixed
from maxent_core.kit.pictures.palette import DATA, GUESS, PRIOR, SOLUTION, tint
from maxent_core.kit.units import Unit
from maxent_core.kit.wording import whole_percent
from maxent_core.lessons.joint.lengths import lengths
from maxent_core.maths.arrays import Floats
from maxent_core.maths.joint import Entropies

MOST = 20  # in one cell
FULL = 0.84  # the side of a full cell's square; cells are 1 apart, with row i at y = −i
MARGIN = 0.35  # the length of a margin's bar at 100%


def each_cell(counts: Floats) -> list[tuple[int, int, float]]:
    return [(i, j, count) for i, row in enumerate(counts.tolist()) for j, count in enumerate(row)]


@lru_cache(1024)
def corner(i: int, j: int, count: float) -> tuple[float, float]:
    """The top right corner of a cell's square. Its bottom left corner stays still."""
    side = FULL * math.sqrt(count / MOST)
    return round(j - FULL / 2 + side, 4), round(-i - FULL / 2 + side, 4)


def _boxes(
    boxes: Sequence[tuple[float, ...]], colour: str, opacity: float, dash: str = "solid"
) -> parts.Part:
    """Each box is (left, bottom, right, top)."""
    x = [v for left, _, right, _ in boxes for v in (left, right, right, left, left, np.nan)]
    y = [v for _, low, _, high in boxes for v in (low, low, high, high, low, np.nan)]
    line = {"color": colour, "width": 1.5, "dash": dash}
    return parts.curve(x, y, "", colour, fill="toself", fillcolor=tint(colour, opacity), line=line)


def _labels(labels: Iterable[tuple[float, float, str]], position: str) -> parts.Part:
    x, y, texts = zip(*labels, strict=True)
    return parts.texts(x, y, texts, position)


def _squares(counts: Floats) -> list[tuple[float, ...]]:
    return [(*corner(i, j, 0), *corner(i, j, count)) for i, j, count in each_cell(counts)]


def table_figure(counts: Floats, outlined: bool) -> parts.Figure:
    """`outlined` adds the independent table that has the same margins."""
    rows, columns = counts.shape
    px, py = ((counts.sum(axis) / counts.sum()).tolist() for axis in (0, 1))
    right, top = columns - 0.4, 0.6
    cells = [(j - 0.5, -i - 0.5, j + 0.5, 0.5 - i) for i in range(rows) for j in range(columns)]
    traces = [
        _boxes(cells, PRIOR, 0) | {"opacity": 0.35},
        _boxes(_squares(counts), GUESS, 0.4),
        _boxes([(j - 0.4, top, j + 0.4, top + MARGIN * p) for j, p in enumerate(px)], DATA, 0.7),
        _boxes([(right, -i - 0.4, right + MARGIN * p, 0.4 - i) for i, p in enumerate(py)], PRIOR, 0.7),
    ]
    if outlined:
        traces.append(_boxes(_squares(np.outer(py, px) * counts.sum()), SOLUTION, 0, "dot"))
    traces += [
        _labels([(j + 0.46, -i - 0.3, f"{n:g}") for i, j, n in each_cell(counts)], "middle left"),
        _labels([(j, top + MARGIN * p + 0.03, whole_percent(p)) for j, p in enumerate(px)], "top center"),
        _labels(
            [(right + MARGIN * p + 0.03, -i, whole_percent(p)) for i, p in enumerate(py)], "middle right"
        ),
    ]
    bare = {"showgrid": False, "zeroline": False, "showline": False, "constrain": "domain"}
    x = parts.labelled_axis("X", range(1, columns + 1), range=[-0.6, right + 0.75], **bare)
    y = parts.labelled_axis("Y", range(1, rows + 1), range=[0.4 - rows, top + 0.55], scaleanchor="x", **bare)
    return parts.figure(traces, x, y | {"tickvals": [-i for i in range(rows)]})


def lengths_figure(h: Entropies, cells: int, unit: Unit) -> parts.Figure:
    """The axis reaches the most entropy that so many cells can hold."""
    named = lengths(h)
    starts, bits, colours = map(np.array, zip(*named.values(), strict=True))
    starts, sizes, rows = unit.per_bit * starts, unit.per_bit * bits, range(len(named))
    look = {"orientation": "h", "base": parts.points(starts), "marker": {"color": colours.tolist()}}
    ends = parts.texts(starts + sizes + unit.of(0.02), rows, [fixed(n, 3) for n in sizes], "middle right")
    return parts.figure(
        [parts.bars(sizes, rows, "", SOLUTION, **look), ends],
        parts.axis(f"Entropy ({unit})", 0, 1.22 * unit.of(math.log2(cells))),
        parts.labelled_axis("", list(named), range=[len(named) - 0.4, -0.6], zeroline=False),
        shapes=[parts.band(unit.of(h.x_given_y), unit.of(h.x), SOLUTION)],
    )
