"""How a two-class text model reaches its verdict: weights into scores, and words into log-odds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from maxent_core.course.numerals import fixed
from maxent_core.figures import palette, parts
from maxent_core.figures.classes import CLASSES
from maxent_core.figures.parts import Figure, Part

Array = NDArray[np.float64]

NAMES = ("negative", "positive")  # the model's classes, in its order
COLOURS = CLASSES[:2]
SHIFTS = (-0.21, 0.21)  # each class's bar, from the middle of its column
WIDTH = 0.38
REACH = 3.0  # of the axis for weights and scores
PATTERNS = ("\\", "")


def signed(value: float, places: int = 2) -> str:
    """+0.41, −1.20, and 0.00 for whatever rounds to it."""
    return ("+" if round(value, places) > 0 else "") + fixed(value, places)


def _marker(y: int, **more: object) -> Part:
    pattern = {"shape": PATTERNS[y], "fillmode": "overlay", "fgopacity": 0.3, "size": 6}
    return {"color": COLOURS[y], "pattern": pattern} | more


def weight_bars(labels: Sequence[str], values: Array, weights: Array, p: Array) -> Figure:
    """A pair of weights for each feature, the pair of scores that they add up to, and the probabilities.

    A label's second line is the feature's value, 1 or 0. A feature whose value is 0 is drawn faint.
    """
    n, scores, traces = len(labels), values @ weights, []
    for y, (name, colour, shift) in enumerate(zip(NAMES, COLOURS, SHIFTS, strict=True)):
        x = np.arange(n) + shift
        faded = _marker(y, opacity=np.where(values == 0, 0.25, 1.0).tolist())
        look = {"width": WIDTH, "showlegend": False}
        tip = float(np.clip(scores[y], -0.8 * REACH, 0.8 * REACH))
        label = {"mode": "text", "text": [fixed(scores[y], 2)], "textfont": {"size": 11}}
        label["textposition"] = "top center" if tip >= 0 else "bottom center"
        share = {"xaxis": "x2", "yaxis": "y2", "width": 0.9, "marker": _marker(y), "hoverinfo": "name+y"}
        traces += [
            parts.bars(
                x, weights[:, y], f"Weight for {name}", colour, marker=faded, hoverinfo="name+y", **look
            ),
            parts.bars([n + shift], [scores[y]], "", colour, marker=_marker(y), **look),
            parts.dots([n + shift], [tip], "", colour, 12, **label),
            parts.bars([y], [p[y]], name.capitalize(), colour, **share),
        ]
    ticks = [f"{label}<br>× {value:g}" for label, value in zip(labels, values, strict=True)]
    small = {"tickfont": {"size": 11}}
    features = parts.labelled_axis("", [*labels, ""], ticktext=[*ticks, "<b>Sum:<br>score</b>"], **small)
    return parts.figure(
        traces,
        features | {"domain": [0, 0.89]},
        parts.axis("Weight", -REACH, REACH, zeroline=True, zerolinecolor=palette.PRIOR),
        xaxis2=parts.labelled_axis("", ["neg", "pos"], domain=[0.91, 1], anchor="y2", **small),
        yaxis2=parts.axis("Probability", 0, 1, anchor="x2", side="right", showgrid=False, tickformat=".0%"),
        barmode="overlay",
        shapes=[parts.band(n - 0.5, n + 0.5, palette.PRIOR)],
        margin={"l": 44, "b": 38},
    )


def waterfall(labels: Sequence[str], steps: Array) -> Figure:
    """One row for each step, starting where the last one ended, and a last row for their sum."""
    n, ends = len(steps), steps.cumsum()
    starts, traces = ends - steps, []
    look = {"orientation": "h", "textposition": "outside", "cliponaxis": False, "hoverinfo": "skip"}
    for y, chosen in enumerate([steps < 0, steps >= 0]):
        rows, name = np.flatnonzero(chosen), f"Towards {NAMES[y]}"
        own = {
            "base": parts.points(starts[rows]),
            "text": list(map(signed, steps[rows])),
            "marker": _marker(y),
        }
        traces.append(parts.bars(steps[rows], rows, name, COLOURS[y], **own, **look))
    traces.append(parts.bars(ends[-1:], [n], "Sum", palette.SOLUTION, text=[signed(ends[-1])], **look))
    joins = np.column_stack([np.arange(n), np.arange(n) + 1, np.full(n, np.nan)]).ravel()
    traces.insert(
        0, parts.curve(ends.repeat(3), joins, "", palette.PRIOR, line={"color": palette.PRIOR, "width": 1})
    )
    reach = max(3.0, 1.3 * abs(ends).max())
    x = parts.axis("Log-odds of positive", -reach, reach, zeroline=True, zerolinecolor=palette.PRIOR)
    y_axis = parts.labelled_axis("", [*labels, "Verdict"], range=[n + 0.6, -0.6])
    return parts.figure(traces, x, y_axis, barmode="overlay")
