"""The triangle of three-outcome distributions, drawn on ordinary axes so that a handle can sit on it.

Every state has the same parts, some of them empty, so that frames share most of them. Plotly's time goes on
each trace and each annotation, so lines are drawn as shapes and all labels share one trace.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from maxent_core.kit import palette, parts
from maxent_core.kit.numerals import fixed, short, subscript
from maxent_core.kit.pictures.parts import Figure, Part
from maxent_core.kit.units import Unit
from maxent_core.maths import simplex
from maxent_core.maths.arrays import Floats
from maxent_core.maths.feasible import OUTCOMES, FeasibleSet
from maxent_core.maths.simplex import TRIANGLE, UNIFORM, to_plane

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

CROSS: Part = {"symbol": "cross-thin", "size": 9, "opacity": 1, "line": {"color": palette.PRIOR, "width": 2}}
# Open, so that the MaxEnt point shows through it.
RING: Part = {"symbol": "circle-open", "size": 14, "color": palette.GUESS, "line": {"width": 2.5}}

contour = lru_cache(512)(simplex.contour)


class Label(NamedTuple):
    x: float
    y: float
    text: str
    size: int = 13


def triangle(feasible: FeasibleSet, guess: Floats | None, unit: Unit) -> Figure:
    traces, shapes = _problem(feasible, unit)
    mine = NOTHING if guess is None else guess[None]
    ring = _guess_ring(None if guess is None else float(simplex.bits(guess)))
    hidden: Part = {"visible": False, "constrain": "domain"}
    return parts.figure(
        [*traces, _marks(to_plane(mine), "Your point", palette.GUESS) | {"marker": RING}],
        parts.axis("Across", -0.14, 1.18, **hidden),
        parts.axis("Up", -0.09, 0.95, scaleanchor="x", **hidden),
        shapes=[*shapes, ring],
        margin={"l": 0, "r": 0, "b": 0, "t": 4},
        legend={"orientation": "v", "y": 1, "yanchor": "top", "font": {"size": 12}},
        hovermode=False,
    )


@lru_cache(1024)
def _guess_ring(bits: float | None) -> Part:
    return _line(to_plane(NOTHING if bits is None else contour(bits)), palette.GUESS, 1.5, "dash")


@lru_cache(len(Unit))
def _ground(unit: Unit) -> tuple[list[Part], list[Label]]:
    """The triangle and its contours, with their labels."""
    shapes = [_line(to_plane(closed(TRIANGLE)), palette.PRIOR, 1.5)]
    labels = [
        Label(x, y + (0.04 if y else -0.05), f"p{subscript(outcome)} = 1")
        for outcome, (x, y) in zip(OUTCOMES, simplex.CORNERS.tolist(), strict=True)
    ]
    rings = []
    for level in LEVELS[unit]:
        ring = to_plane(contour(level / unit.per_bit, 24))
        rings += [ring, np.full((1, 2), np.nan)]
        x, y = ring[23]  # its first sixth ends on the way to the top corner
        labels.append(Label(x, y, short(level), 10))
    shapes.append(_line(np.vstack(rings), palette.tint(palette.PRIOR, 0.55), 1))
    return shapes, [*labels, Label(0.5, -0.05, f"Contours: entropy in {unit}", 11)]


@lru_cache(1024)
def _problem(feasible: FeasibleSet, unit: Unit) -> tuple[list[Part], list[Part]]:
    """The traces and shapes that do not depend on the learner's point."""
    solution, numbered = feasible.solution, {c.number: c for c in feasible.constraints}
    best = solution.probabilities[None] if solution else NOTHING
    ring = contour(solution.entropy()) if solution else NOTHING
    strips = {k: numbered[k].strip if k in numbered else NOTHING for k in (1, 2)}
    ground, labels = _ground(unit)
    lens, lens_marks, caption = _close_up(feasible, best, ring)
    x, y = to_plane(closed(feasible.corners)).T
    look = {
        "line": {"color": palette.CONSTRAINT, "width": 3},
        "fill": "toself" if len(x) > 2 else "none",
        "fillcolor": palette.tint(palette.CONSTRAINT, 0.2),
    }
    traces = [
        parts.curve(x, y, "Feasible", palette.CONSTRAINT, **look),
        _text([*labels, *caption, *_names(strips)]),
        lens_marks,
        _marks(to_plane([UNIFORM]), "Uniform", palette.PRIOR) | {"marker": CROSS},
        _marks(to_plane(best), "MaxEnt point", palette.SOLUTION),
    ]
    bands = [_region(to_plane(closed(strip)), 0.1, 1.5, "dashdot") for strip in strips.values()]
    return traces, [*ground, *bands, _line(to_plane(ring), palette.SOLUTION, 2), *lens]


def _close_up(feasible: FeasibleSet, best: Floats, ring: Floats) -> tuple[list[Part], Part, list[Label]]:
    """Shapes, marks and a caption for the centre, when the answer's contour is small but not a point."""
    shown = len(best) > 0 and abs(best - UNIFORM).max() > 1e-3 and abs(ring - UNIFORM).max() < LENS_REACH

    def enlarged(points: Floats) -> Floats:
        return LENS_CENTRE + ZOOM * to_plane((points if shown else NOTHING) - UNIFORM)

    shapes = [
        _line(enlarged(closed(LENS)), palette.PRIOR, 1),
        _region(enlarged(closed(feasible.cut(LENS) if shown else NOTHING)), 0.2, 3),
        _line(enlarged(ring), palette.SOLUTION, 2),
    ]
    outline = {"color": palette.PRIOR, "width": [2, 0]}
    both = CROSS | {"symbol": ["cross-thin", "circle"], "color": palette.SOLUTION, "line": outline}
    marks = _marks(enlarged(np.vstack([UNIFORM, best])), "", palette.SOLUTION) | {"marker": both}
    return shapes, marks, [Label(LENS_CENTRE[0], 0.89, f"The centre, ×{ZOOM}", 11)] if shown else []


def _names(strips: dict[int, Floats]) -> list[Label]:
    """The constraints' labels. Two that would overlap become one."""
    names = [_name(k, strip) for k, strip in strips.items() if len(strip)]
    if len(names) == 2 and math.dist(names[0][:2], names[1][:2]) < 0.06:
        x, y = names[0][:2]
        return [Label(x + math.copysign(0.02, x - 0.5), y, ", ".join(name.text for name in names))]
    return names


def _name(k: int, strip: Floats) -> Label:
    """A label for constraint `k`, outside the triangle, where it meets a sloping side."""
    x, y = min(to_plane(strip).round(3).tolist(), key=lambda xy: (xy[1] == 0, xy[0]))
    return Label(x + (-0.07 if x <= 0.5 else 0.07), min(max(y, 0.03), 0.83), f"f{subscript(k)}")


def _text(labels: list[Label]) -> Part:
    x, y, words, sizes = map(list, zip(*labels, strict=True))
    return parts.curve(x, y, "", palette.PRIOR, mode="text", text=words, textfont={"size": sizes})


def closed(corners: Floats) -> Floats:
    """The corners of a region with the first repeated, so that its outline joins up."""
    return np.vstack([corners, corners[:1]]) if len(corners) > 2 else corners


def _line(xy: Floats, colour: str, width: float, dash: str = "solid") -> Part:
    """A shape through the points. A row of NaN lifts the pen."""
    path, pen = "", "M"
    for x, y in xy.tolist():
        if math.isnan(x):
            pen = "M"
        else:
            path, pen = f"{path}{pen}{x:z.4f},{y:z.4f}", "L"
    line = {"color": colour, "width": width, "dash": dash}
    return {"type": "path", "path": path or "M0,0", "visible": bool(path), "layer": "below", "line": line}


def _region(xy: Floats, opacity: float, width: float, dash: str = "solid") -> Part:
    fill = palette.tint(palette.CONSTRAINT, opacity)
    return _line(xy, palette.CONSTRAINT, width, dash) | {"fillcolor": fill}


def _marks(xy: Floats, name: str, colour: str) -> Part:
    return parts.dots(xy[:, 0], xy[:, 1], name, colour, 9)


def bars(best: Floats | None, guess: Floats | None) -> Figure:
    """The two points as distributions. Under each outcome are its two probabilities, in the bars' order."""
    series = [("MaxEnt", palette.SOLUTION, best), ("Yours", palette.GUESS, guess)]
    traces = [
        parts.bars([] if p is None else OUTCOMES, [] if p is None else p, name, colour)
        for name, colour, p in series
    ]
    labels = [f"p{subscript(outcome)}" for outcome in OUTCOMES]
    if best is not None and guess is not None:
        labels = [f"{name}<br>{fixed(best[k], 3)}<br>{fixed(guess[k], 3)}" for k, name in enumerate(labels)]
    x = parts.axis("", 0.4, 3.6, tickvals=list(OUTCOMES), ticktext=labels, tickangle=0, showgrid=False)
    place = {"xref": "paper", "yref": "paper", "xanchor": "right", "yanchor": "top", "align": "right"}
    rows = parts.note(0, 0, "", **place) | {"text": " <br>MaxEnt<br>Yours"}
    y = parts.axis("Probability", 0, 1.03, fit=True)
    return parts.figure(traces, x, y, annotations=[rows], margin={"b": 60, "r": 0})
