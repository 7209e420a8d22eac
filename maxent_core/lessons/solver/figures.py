"""The dual as a curve and as a map, and the optimisers' progress over it."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from maxent_core.kit import parts
from maxent_core.kit.numerals import short
from maxent_core.kit.pictures.palette import CONSTRAINT, GUESS, PRIOR, SOLUTION, tint
from maxent_core.kit.pictures.parts import Figure, Part
from maxent_core.kit.wording import brief_chance
from maxent_core.lessons.solver.race_problem import FACES, RACERS, Racecourse
from maxent_core.maths.arrays import Floats
from maxent_core.maths.dual import Dual
from maxent_core.maths.race import ITERATIONS, TOLERANCE, Run

# Colour, dash and marker. The learner sets gradient descent's step; Newton is the library's method.
LOOKS = (
    (GUESS, "dash", "square"),
    ("#9467d0", "dot", "triangle-up"),
    ("#96861a", "longdash", "cross"),
    (SOLUTION, "solid", "circle"),
)
DEEPEST = -40.0  # nats; how far a dual with no bottom is followed


def dual_curve(dual: Dual, lam: float, low: float, high: float) -> Figure:
    """The dual of a one-constraint problem, with its tangent at `lam`."""
    here, reach = np.array([lam]), np.array([-0.6, 0.6])
    tangent = dual.value(here) + dual.gradient(here) * reach
    traces = [_curve(dual, low, high), parts.curve(lam + reach, tangent, "Slope", CONSTRAINT)]
    across = parts.axis("Multiplier λ", low - 0.15, high + 0.15)  # room for the ring at either end
    up = parts.axis("Dual g (nats)", -3, 8, fit=True)
    return parts.figure(traces, across, up, meta={"keeps_room": True})  # to fall, if the target is infeasible


@lru_cache(64)
def _curve(dual: Dual, low: float, high: float) -> Part:
    grid = np.linspace(low, high, 71)
    return parts.curve(grid, dual.values(grid[:, None]), "Dual", SOLUTION)


def _on_faces(traces: Sequence[Part], right: float = 6.6) -> Figure:
    x, y = parts.axis("Face", 0.4, right, dtick=1), parts.axis("Probability", 0, 1, fit=True)
    return parts.figure(traces, x, y)


def die_bars(p: Floats, target: float) -> Figure:
    """The distribution that the learner's λ gives, with its mean and the target."""
    mean = parts.curve([p @ FACES] * 2, [0, 1], "E[x]", GUESS)
    aim = parts.curve([target] * 2, [0, 1], "Target μ", CONSTRAINT)
    return _on_faces([parts.bars(FACES, p, "Your p", GUESS), mean, aim], right=7.3)


def against_answer(p: Floats, answer: Floats) -> Figure:
    return _on_faces([parts.bars(FACES, p, "Your p", GUESS), parts.bars(FACES, answer, "MaxEnt", SOLUTION)])


def chances(p: Floats) -> str:
    return f"The chances of faces 1 to 6 are {', '.join(map(brief_chance, p.tolist()))}."


@lru_cache(16)
def _shading(course: Racecourse) -> list[Part]:
    """Each contour is filled, so the map is most strongly tinted where the dual is lowest."""
    style = {"fillcolor": tint(SOLUTION, 0.04), "line": {"color": tint(PRIOR, 0.7), "width": 1}}
    paths = ("L".join(f"{x:.4f},{y:.3f}" for x, y in outline) for outline in course.outlines)
    return [{"type": "path", "path": f"M{path}Z", "layer": "below"} | style for path in paths]


def dual_map(course: Racecourse, traces: Sequence[Part], covered: bool = False) -> Figure:
    """`traces` over the dual's contours, with a ring round any lowest point. Covering hides both."""
    if course.lowest is not None and not covered:
        ring = {"symbol": "circle-open", "size": 16, "color": SOLUTION, "line": {"width": 2}}
        place = course.lowest[:, None]
        traces = [*traces, parts.dots(place[0], place[1], "Lowest point", SOLUTION, marker=ring)]
    x = parts.axis("λ₁, for the mean", *course.across, showgrid=False, zeroline=False)
    y = parts.axis("λ₂, for the last outcome", *course.up, showgrid=False, zeroline=False)
    if covered:
        note = parts.note(0.5, 0.4, "Move the ring to uncover the map", xref="paper", yref="paper")
        return parts.figure(traces, x, y, annotations=[note])
    return parts.figure(traces, x, y, shapes=_shading(course))


def downhill(lam: Floats, gradient: Floats) -> Part:
    """A line from `lam` to where one step of gradient descent, of size 0.5, would land."""
    x, y = np.array([lam, lam - 0.5 * gradient]).T
    return parts.curve(x, y, "A step against the gradient", GUESS)


def _racer(name: str, x: Floats, y: Floats, **more: object) -> Part:
    colour, dash, symbol = LOOKS[RACERS.index(name)]
    style = {
        "mode": "lines+markers",
        "line": {"color": colour, "width": 1.5, "dash": dash},
        "marker": {"color": colour, "size": 5, "symbol": symbol},
    }
    # Significant digits, as errors and runaway paths span many powers of ten.
    places = {axis: [float(f"{v:.4g}") for v in values.tolist()] for axis, values in (("x", x), ("y", y))}
    return {"type": "scatter", "name": name} | places | style | more


def race_map(course: Racecourse, runs: Mapping[str, Run], iteration: int) -> Figure:
    paths = {name: run.path[: iteration + 1] for name, run in runs.items()}
    return dual_map(course, [_racer(name, p[:, 0], p[:, 1], showlegend=False) for name, p in paths.items()])


@lru_cache(32)
def _progress(name: str, run: Run, plot: str) -> Part:
    values = np.maximum(run.errors, 1e-16) if plot == "error" else run.heights
    return _racer(name, np.arange(1.0, len(values)), values[1:])


def _dual_range(runs: Mapping[str, Run]) -> list[float]:
    """From a little above the start to a little below where Newton ends, whatever the step size."""
    heights = runs["Newton"].heights
    start, end = float(heights[0]), max(float(heights[-1]), DEEPEST)
    return [end - 0.1 * (start - end), start + 0.2 * (start - end)]


def race_progress(runs: Mapping[str, Run], iteration: int, plot: str) -> Figure:
    """Each racer's error, or its height on the dual, against iteration."""
    traces = [_progress(name, run, plot) for name, run in runs.items()]
    end = math.log10(ITERATIONS) + 0.15  # room for the last label, which would otherwise push the margin out
    x = parts.axis("Iteration", -0.05, end, type="log", tickvals=[1, 3, 10, 30, 100, 300])
    if plot == "error":
        y = parts.axis("Error", -10, 0.3, type="log", dtick=3, exponentformat="power")
        traces.append(parts.curve([0.5, 2 * ITERATIONS], [TOLERANCE] * 2, "", CONSTRAINT))
        now, notes = [1e-10, 2.0], []
    else:
        now = _dual_range(runs)
        y = parts.axis("Dual g (nats)", *now)
        above = [name for name, run in runs.items() if run.heights.max() > now[1]]
        notes = [parts.overflow(f"{above[0]} goes above the chart")] if above else []
    traces.append(parts.curve([iteration] * 2, now, "", PRIOR) | {"y": now})
    return parts.figure(traces, x, y, annotations=notes)


def answer_bars(x: Floats, p: Floats) -> Figure:
    gap = np.diff(np.sort(x)).min()
    margin = 0.7 * gap
    across = parts.axis("Outcome x", x.min() - margin, x.max() + margin)
    if np.ptp(x) < 12 * gap:  # there is room to name every outcome
        across |= {"tickvals": x.tolist(), "ticktext": [short(outcome, 12) for outcome in x]}
    return parts.figure(
        [parts.bars(x, p, "MaxEnt", SOLUTION)], across, parts.axis("Probability", 0, 1.1 * p.max())
    )
