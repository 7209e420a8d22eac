"""The triangle of three-outcome distributions, drawn on ordinary axes so that a handle can sit on it.

Every state has the same traces and notes, some of them empty, so that a frame is a small patch.
"""

from functools import lru_cache

import numpy as np

from maxent_core.course.numerals import fixed, short, subscript
from maxent_core.course.units import Unit
from maxent_core.figures import palette, parts
from maxent_core.figures.parts import Figure, Part
from maxent_core.maths import simplex
from maxent_core.maths.feasible import OUTCOMES, Constraint, FeasibleSet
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


def triangle(feasible: FeasibleSet, guess: Floats | None, unit: Unit) -> Figure:
    ground, labels = _ground(unit)
    below, above, notes = _problem(feasible)
    mine = NOTHING if guess is None else guess[None]
    ring = NOTHING if guess is None else contour(float(simplex.bits(guess)))
    traces = [
        *ground,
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
        annotations=[*labels, *notes],
        margin={"l": 0, "r": 0, "b": 0, "t": 4},
        legend={"orientation": "v", "y": 1, "yanchor": "top", "font": {"size": 12}},
        hovermode=False,
    )


@lru_cache(len(Unit))
def _ground(unit: Unit) -> tuple[list[Part], list[Part]]:
    """The triangle and its contours, with their labels."""
    traces = [_path(to_plane(closed(TRIANGLE)), palette.PRIOR, 1.5)]
    notes = [
        parts.note(x, y, f"p{subscript(outcome)} = 1", yshift=10 if y else -10)
        for outcome, (x, y) in zip(OUTCOMES, simplex.CORNERS, strict=True)
    ]
    for level in LEVELS[unit]:
        ring = to_plane(contour(level / unit.per_bit, 24))
        traces.append(_path(ring, palette.tint(palette.PRIOR, 0.55), 1))
        x, y = ring[23]  # where it crosses the way to the top corner
        notes.append(parts.note(x, y, short(level), font={"size": 10}))
    notes.append(parts.note(0.5, 0, f"Contours: entropy in {unit}", yshift=-10, font={"size": 11}))
    return traces, notes


@lru_cache(256)
def _problem(feasible: FeasibleSet) -> tuple[list[Part], list[Part], list[Part]]:
    """What the constraints alone decide: traces under the learner's contour, traces over it, and notes."""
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
    names = [_name(numbered.get(k), strip) for k, strip in zip((1, 2), strips, strict=True)]
    return below, above, [*names, caption]


def _close_up(feasible: FeasibleSet, best: Floats, ring: Floats) -> tuple[list[Part], Part]:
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
    caption = f"The centre, ×{ZOOM}"
    return traces, parts.note(LENS_CENTRE[0], 0.89, caption, font={"size": 11}, visible=bool(shown))


def _name(constraint: Constraint | None, strip: Floats) -> Part:
    """A label outside the triangle, where the constraint meets a sloping side."""
    if constraint is None or not len(strip):
        return parts.note(0, 0, "", xanchor="right", xshift=0, visible=False)
    x, y = min(to_plane(strip).round(3).tolist(), key=lambda xy: (xy[1] == 0, xy[0]))
    side = {"xanchor": "right", "xshift": -6} if x <= 0.5 else {"xanchor": "left", "xshift": 6}
    return parts.note(x, min(max(y, 0.03), 0.83), f"f{subscript(constraint.number)}", **side, visible=True)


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
