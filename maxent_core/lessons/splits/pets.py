"""Cats and dogs, drawn from polygons so that no emoji font is needed."""

import numpy as np
from numpy.typing import NDArray

from maxent_core.kit import parts
from maxent_core.kit.pictures.palette import CLASSES

ACROSS = 4
INK = "#1c2330"  # drawn on the coloured heads, so it suits both pages
Shape = NDArray[np.complex128]  # points as x + iy; NaN lifts the pen


def _mirrored(*right: complex) -> Shape:
    """A closed outline from its right half, given from top to bottom."""
    half = np.array(right)
    return np.concatenate([half, -half[::-1].conj(), [np.nan]])


def _both_sides(*strokes: list[complex]) -> Shape:
    half = np.array([point for stroke in strokes for point in [*stroke, np.nan]])
    return np.concatenate([half, -half.conj()])


# Each head is about 90 units across, in a cell of 100.
CAT = _mirrored(22j, 12 + 21j, 33 + 42j, 36 + 8j, 38 - 6j, 34 - 20j, 24 - 30j, 12 - 35j, -36j)
CAT_FACE = _both_sides([-12j, -18j, 7 - 22j], [16 - 13j, 32 - 10j], [16 - 18j, 29 - 21j])
DOG = _mirrored(
    33j, 14 + 32j, 27 + 31j, 39 + 22j, 46 + 2j, 44 - 12j, 37 - 15j, 30 - 6j, 26 + 8j, 25 - 14j, 19 - 30j,
    10 - 38j, -40j,
)  # fmt: skip
DOG_FACE = _both_sides([-14j, -25j, 6 - 29j, 12 - 26j], [21 + 26j, 26 + 8j])
CAT_SPOTS = np.array([-14 + 2j, 14 + 2j, -11j])  # two eyes and a nose
DOG_SPOTS = np.array([-11 + 8j, 11 + 8j, -15j])


def pets(cats: int, total: int) -> parts.Figure:
    """`total` heads in rows, the cats first."""
    rows, columns = np.divmod(np.arange(total), ACROSS)
    in_row = np.bincount(rows)[rows]
    centres = 100 * (columns - (in_row - 1) / 2 - 1j * rows)

    def placed(cat: Shape, dog: Shape) -> Shape:
        return np.concatenate([(centres[:cats, None] + cat).ravel(), (centres[cats:, None] + dog).ravel()])

    heads, faces, spots = placed(CAT, DOG), placed(CAT_FACE, DOG_FACE), placed(CAT_SPOTS, DOG_SPOTS)
    traces = [
        parts.curve(shape.real, shape.imag, "", colour, fill="toself", fillcolor=colour)
        for shape, colour in zip(np.split(heads, [cats * CAT.size]), CLASSES, strict=False)
    ]
    traces.append(parts.curve(faces.real, faces.imag, "", INK, line={"color": INK, "width": 1.3}))
    traces.append(parts.dots(spots.real, spots.imag, "", INK, 6))
    x = parts.axis("", -50 * ACROSS, 50 * ACROSS, visible=False)
    y = parts.axis("", -100 * rows[-1] - 50, 50, visible=False, scaleanchor="x")
    return parts.figure(traces, x, y, margin={"l": 0, "r": 0, "t": 8, "b": 8})
