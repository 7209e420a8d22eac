"""How a two-class text model reaches its verdict: weights into scores, and words into log-odds."""

from collections.abc import Sequence

import numpy as np

from maxent_core.kit import palette, parts
from maxent_core.kit.numerals import fixed
from maxent_core.kit.pictures.palette import CLASSES
from maxent_core.kit.pictures.parts import Figure, Part
from maxent_core.maths.arrays import Floats

NAMES = ("negative", "positive")  # the model's classes, in its order
COLOURS = CLASSES[:2]
SHIFTS = (-0.18, 0.18)  # each class's bar, from the middle of its row
GRIPS = (-0.1, 0.1)  # each ring: nearer the middle, so that the next row's ring does not cover it
WIDTH = 0.34
REACH = 3.0  # of the axis for weights and scores
PATTERNS = ("\\", "")


def signed(value: float, places: int = 2) -> str:
    """+0.41, −1.20, and 0.00 for whatever rounds to it."""
    return ("+" if round(value, places) > 0 else "") + fixed(value, places)


def _marker(y: int, **more: object) -> Part:
    pattern = {"shape": PATTERNS[y], "fillmode": "overlay", "fgopacity": 0.3, "size": 6}
    return {"color": COLOURS[y], "pattern": pattern} | more


def weight_bars(labels: Sequence[str], values: Floats, weights: Floats, p: Sequence[float]) -> Figure:
    """A row of two weights for each feature, a row for the scores that they add up to, and the probabilities.

    A label ends with the feature's value, 1 or 0. A feature whose value is 0 is drawn faint.
    """
    n, scores, traces = len(labels), (values @ weights).tolist(), []
    look = {"orientation": "h", "width": WIDTH, "showlegend": False}
    for y, (name, colour, shift) in enumerate(zip(NAMES, COLOURS, SHIFTS, strict=True)):
        faded = {"marker": _marker(y, opacity=[1.0 if value else 0.25 for value in values.tolist()])}
        share = {"xaxis": "x2", "yaxis": "y2", "orientation": "h", "marker": _marker(y)}
        rows, tip = np.arange(n) + shift, {"hoverinfo": "name+x"}
        traces += [
            parts.bars(weights[:, y], rows, f"Weight for {name}", colour, **faded, **tip, **look),
            parts.bars([scores[y]], [n + shift], "", colour, marker=_marker(y), **look),
            _score_label(scores[y], n + 1.8 * shift, colour),
            parts.bars([p[y]], [0], name.capitalize(), colour, base=[float(sum(p[:y]))], **share, **tip),
        ]
    ticks = [f"{label} × {value:g}" for label, value in zip(labels, values.tolist(), strict=True)]
    down = {"range": [n + 0.65, -0.55], "domain": [0.23, 1], "ticklabelstandoff": 6}
    across = parts.axis("Weight", -REACH, REACH, zeroline=True, zerolinecolor=palette.PRIOR)
    across["title"]["standoff"] = 0
    band = parts.band(-REACH, REACH, palette.PRIOR) | {"yref": "y", "y0": n - 0.5, "y1": n + 0.5}
    return parts.figure(
        traces,
        across,
        parts.labelled_axis("", [*labels, ""], ticktext=[*ticks, "<b>Sum: score</b>"], **down),
        xaxis2=parts.axis("Probability", 0, 1, anchor="y2", visible=False),
        yaxis2=parts.labelled_axis("", ["Probability"], domain=[0, 0.06], anchor="x2", ticklabelstandoff=6),
        barmode="overlay",
        shapes=[band],
        margin={"b": 4},
    )


def _score_label(score: float, row: float, colour: str) -> Part:
    """Beyond the bar's tip, or behind its foot if the bar leaves no room. An arrow says that it runs off."""
    room = abs(score) < 0.6 * REACH
    side = "middle right" if (score >= 0) == room else "middle left"
    text = signed(score)
    if abs(score) > REACH:
        text = f"{text} ▶" if score > 0 else f"◀ {text}"
    return parts.dots([score * room], [row], "", colour, mode="text", text=[text], textposition=side)


def waterfall(labels: Sequence[str], steps: Floats) -> Figure:
    """One row for each step, starting where the last one ended, and a last row for their sum."""
    n, ends = len(steps), steps.cumsum()
    starts, traces = ends - steps, []
    look = {"orientation": "h", "textposition": "outside", "cliponaxis": False, "hoverinfo": "skip"}
    look["constraintext"] = "none"
    for y, chosen in enumerate([steps < 0, steps >= 0]):
        rows, name = np.flatnonzero(chosen), f"Towards {NAMES[y]}"
        own = {
            "base": parts.points(starts[rows]),
            "text": list(map(signed, steps[rows])),
            "marker": _marker(y),
        }
        traces.append(parts.bars(steps[rows], rows, name, COLOURS[y], **own, **look))
    traces.append(parts.bars(ends[-1:], [n], "Sum", palette.SOLUTION, text=[signed(ends[-1])], **look))
    traces[-1]["showlegend"] = False  # its row names it
    joins = np.column_stack([np.arange(n), np.arange(n) + 1, np.full(n, np.nan)]).ravel()
    traces.insert(
        0, parts.curve(ends.repeat(3), joins, "", palette.PRIOR, line={"color": palette.PRIOR, "width": 1})
    )
    reach = max(3.0, 1.45 * abs(ends).max())
    x = parts.axis("Log-odds of positive", -reach, reach, zeroline=True, zerolinecolor=palette.PRIOR)
    y_axis = parts.labelled_axis("", [*labels, "Sum"], range=[n + 0.6, -0.6])
    return parts.figure(traces, x, y_axis, barmode="overlay")
