"""The triangle of three-outcome distributions, drawn on ordinary axes so that a handle can sit on it.

Every state has the same traces, some of them empty, so that a frame is a small patch. Labels are
traces too: Plotly redraws those much faster than annotations.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from maxent_core.course.numerals import fixed, short, subscript
from maxent_core.course.units import Unit
from maxent_core.figures import palette, parts
from maxent_core.figures.parts import Figure, Part
from maxent_core.maths import simplex
from maxent_core.maths.feasible import OUTCOMES, FeasibleSet
from maxent_core.maths.simplex import TRIANGLE, UNIFORM, Floats, to_plane

NOTHING = TRIANGLE[:0]
LEVELS = {
    Unit.BITS: (0.5, 0.75, 1, 1.25, 1.5),
    Unit.NATS: (0.4, 0.6, 0.8, 1),
    Unit.DITS: (0.15, 0.25, 0.35, 0.45),
}

# Near the uniform point the contours are too small to see, so a close-up is drawn beside the triangle.
ZOOM = 5
LENS_REACH = 0.04  # it shows probabilities this close to ⅓
LENS = UNIFORM + LENS_REACH * np.array(
    [(1, -1, 0), (1, 0, -1), (0, 1, -1), (-1, 1, 0), (-1, 0, 1), (0, -1, 1)]
)
LENS_CENTRE = np.array([0.96, 0.67])

contour = lru_cache(512)(simplex.contour)


class Label(NamedTuple):
    x: float
    y: float
    text: str


def triangle(feasible: FeasibleSet, guess: Floats | None, unit: Unit) -> Figure:
    below, above = _problem(feasible)
    mine = NOTHING if guess is None else guess[None]
    ring = NOTHING if guess is None else contour(float(simplex.bits(guess)))
    traces = [
        *_ground(unit),
        *below,
        _path(to_plane(ring), palette.GUESS, 1.5, "dash"),
        *above,
        _marks(to_plane(mine), "Your point", palette.GUESS, 9),
    ]
    hidden = {"visible": False, "constrain": "domain"}
    return parts.figure(
        traces,
        parts.axis("Across", -0.14, 1.18, **hidden),
        parts.axis("Up", -0.09, 0.95, scaleanchor="x", **hidden),
        margin={"l": 0, "r": 0, "b": 0, "t": 4},
        legend={"orientation": "v", "y": 1, "yanchor": "top", "font": {"size": 12}},
        hovermode=False,
    )


@lru_cache(len(Unit))
def _ground(unit: Unit) -> list[Part]:
    """The triangle and its contours, with their labels."""
    rings = [to_plane(contour(level / unit.per_bit, 24)) for level in LEVELS[unit]]
    joined = np.vstack([part for ring in rings for part in (ring, [np.nan, np.nan])])
    # Each contour is labelled where its first sixth ends, on the way to the top corner.
    tops = [ring[23] for ring in rings]
    heights = [Label(x, y, short(level)) for (x, y), level in zip(tops, LEVELS[unit], strict=True)]
    names = [
        Label(x, y + (0.04 if y else -0.05), f"p{subscript(outcome)} = 1")
        for outcome, (x, y) in zip(OUTCOMES, simplex.CORNERS, strict=True)
    ]
    return [
        _path(to_plane(closed(TRIANGLE)), palette.PRIOR, 1.5),
        _path(joined, palette.tint(palette.PRIOR, 0.55), 1),
        _text([*heights, Label(0.5, -0.05, f"Contours: entropy in {unit}")]) | {"textfont": {"size": 11}},
        _text(names),
    ]


@lru_cache(256)
def _problem(feasible: FeasibleSet) -> tuple[list[Part], list[Part]]:
    """What the constraints alone decide: the traces under the learner's contour, and those over it."""
    solution, numbered = feasible.solution, {c.number: c for c in feasible.constraints}
    best = solution.probabilities[None] if solution else NOTHING
    ring = contour(solution.entropy()) if solution else NOTHING
    strips = [numbered[k].cut(TRIANGLE) if k in numbered else NOTHING for k in (1, 2)]
    below = [_region(to_plane(closed(strip)), "", 0.1, 1.5, "dashdot") for strip in strips]
    below.append(_region(to_plane(closed(feasible.corners)), "Feasible", 0.2, 3))
    lens, caption = _close_up(feasible, best, ring)
    above = [
        _path(to_plane(ring), palette.SOLUTION, 2),
        _uniform(to_plane([UNIFORM]), "Uniform"),
        _marks(to_plane(best), "MaxEnt point", palette.SOLUTION, 9),
        *lens,
    ]
    names = [_name(k, strip) for k, strip in zip((1, 2), strips, strict=True) if len(strip)]
    return below, [*above, _text([*names, *caption])]


def _close_up(feasible: FeasibleSet, best: Floats, ring: Floats) -> tuple[list[Part], list[Label]]:
    shown = len(best) > 0 and abs(best - UNIFORM).max() > 1e-3 and abs(ring - UNIFORM).max() < LENS_REACH

    def enlarged(points: Floats) -> Floats:
        return LENS_CENTRE + ZOOM * to_plane((points if shown else NOTHING) - UNIFORM)

    traces = [
        _path(enlarged(closed(LENS)), palette.PRIOR, 1),
        _region(enlarged(closed(feasible.cut(LENS) if shown else NOTHING)), "", 0.2, 3),
        _path(enlarged(ring), palette.SOLUTION, 2),
        _uniform(enlarged(UNIFORM[None]), ""),
        _marks(enlarged(best), "", palette.SOLUTION, 9),
    ]
    return traces, [Label(LENS_CENTRE[0], 0.89, f"The centre, ×{ZOOM}")] if shown else []


def _name(k: int, strip: Floats) -> Label:
    """A label for constraint `k`, outside the triangle, where it meets a sloping side."""
    x, y = min(to_plane(strip).round(3).tolist(), key=lambda xy: (xy[1] == 0, xy[0]))
    return Label(x + (-0.07 if x <= 0.5 else 0.07), min(max(y, 0.03), 0.83), f"f{subscript(k)}")


def _text(labels: list[Label]) -> Part:
    x, y = [label.x for label in labels], [label.y for label in labels]
    words = [label.text for label in labels]
    return parts.curve(x, y, "", palette.PRIOR, mode="text", text=words, cliponaxis=False)


def closed(corners: Floats) -> Floats:
    """The corners of a region with the first repeated, so that its outline joins up."""
    return np.vstack([corners, corners[:1]]) if len(corners) > 2 else corners


def _path(xy: Floats, colour: str, width: float, dash: str = "solid", name: str = "") -> Part:
    x, y = xy.round(4).T
    return parts.curve(x, y, name, colour, line={"color": colour, "width": width, "dash": dash})


def _region(xy: Floats, name: str, opacity: float, width: float, dash: str = "solid") -> Part:
    fill = {
        "fill": "toself" if len(xy) > 2 else "none",
        "fillcolor": palette.tint(palette.CONSTRAINT, opacity),
    }
    return _path(xy, palette.CONSTRAINT, width, dash, name) | fill


def _marks(xy: Floats, name: str, colour: str, size: float) -> Part:
    return parts.dots(xy[:, 0], xy[:, 1], name, colour, size)


def _uniform(xy: Floats, name: str) -> Part:
    cross = {"symbol": "cross-thin", "size": 9, "line": {"color": palette.PRIOR, "width": 2}}
    return _marks(xy, name, palette.PRIOR, 9) | {"marker": cross}


def bars(best: Floats | None, guess: Floats | None) -> Figure:
    """The two points as distributions. Under each outcome are its two probabilities, in the bars' order."""
    series = [("MaxEnt", palette.SOLUTION, best), ("Yours", palette.GUESS, guess)]
    traces = [
        parts.bars([] if p is None else OUTCOMES, [] if p is None else p, name, colour)
        for name, colour, p in series
    ]
    labels = [f"p{subscript(outcome)}" for outcome in OUTCOMES]
    if best is not None and guess is not None:
        labels = [
            f"{name}<br>{fixed(p, 3)}<br>{fixed(q, 3)}"
            for name, p, q in zip(labels, best, guess, strict=True)
        ]
    x = parts.axis("", 0.4, 3.6, tickvals=list(OUTCOMES), ticktext=labels, tickangle=0, showgrid=False)
    place = {"xref": "paper", "yref": "paper", "xanchor": "right", "yanchor": "top", "align": "right"}
    rows = parts.note(0, 0, "", **place) | {"text": " <br>MaxEnt<br>Yours"}
    y = parts.axis("Probability", 0, 1.03)
    return parts.figure(traces, x, y, annotations=[rows], margin={"b": 60, "r": 0})
