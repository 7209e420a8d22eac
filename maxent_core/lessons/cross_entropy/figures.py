"""A belief beside the truth, its cost as a stack, and log loss against confidence.

A cost has no upper limit and an axis has, so a cost that does not fit ends in a labelled arrow.
"""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from maxent_core.kit import palette, parts
from maxent_core.kit.numerals import fixed
from maxent_core.kit.pictures.parts import Figure, Part
from maxent_core.kit.units import Unit
from maxent_core.maths.divergence_terms import Cost
from maxent_core.maths.information import entropy

SHIFT = 0.2  # the truth's bar stands this far left of its outcome, and the belief's this far right
STACK_TOP = 4.5  # bits
LOSS_TOP = 7.0  # bits


def paired_bars(outcomes: Sequence[str], p: ArrayLike, q: ArrayLike) -> Figure:
    places = np.arange(len(outcomes))
    look = {"width": 1.8 * SHIFT, "hoverinfo": "y+name"}
    traces = [
        parts.bars(places - SHIFT, p, "Truth p", palette.DATA, **look),
        parts.bars(places + SHIFT, q, "Belief q", palette.GUESS, **look),
    ]
    x = parts.labelled_axis("Tomorrow's weather", outcomes)
    return parts.figure(traces, x, parts.axis("Probability", 0, 1.06, fit=True), barmode="overlay")


def stacks(forward: Cost, backward: Cost, unit: Unit) -> Figure:
    """Cross-entropy as entropy plus divergence, in both directions."""
    floors, excesses, overflows, arrows, tops = zip(
        _stack(forward, unit), _stack(backward, unit), strict=True
    )
    x, heights = [0, 1], [_height(cost.total, STACK_TOP, unit) for cost in (forward, backward)]
    traces = [
        parts.bars(x, floors, "Entropy", palette.PRIOR, marker=parts.pale(palette.PRIOR, 0.35)),
        parts.bars(x, excesses, "KL divergence", palette.SOLUTION),
        parts.bars(x, overflows, "", palette.SOLUTION),
        _arrows(x, arrows, size=30),
        parts.texts(x, tops, heights, "top center"),
    ]
    directions = parts.labelled_axis("Cross-entropy", ["H(p, q)", "Swapped: H(q, p)"], tickangle=0)
    y = _cost_axis(f"Average surprise ({unit})", STACK_TOP, 1.1, unit) | {"fit": True}
    return parts.figure(traces, directions, y, barmode="stack")


def _stack(cost: Cost, unit: Unit) -> tuple[float, ...]:
    """Heights: its entropy; its divergence, or else what fits of that and an arrow; and its label."""
    floor = round(unit.of(cost.floor), 6)
    if cost.total <= STACK_TOP:
        return floor, round(unit.of(cost.excess), 6), 0, math.nan, unit.of(cost.total + 0.05)
    return floor, math.nan, unit.of(STACK_TOP - cost.floor), unit.of(STACK_TOP), unit.of(STACK_TOP + 0.45)


def loss_curves(cat: float, is_cat: bool, loss: float, spread: float, unit: Unit) -> Figure:
    """Log loss and the prediction's own entropy (`spread`), marked where it gives "cat" probability `cat`."""
    fits, top = loss <= LOSS_TOP, unit.of(LOSS_TOP)
    beside, inwards = (cat + 0.02, "middle right") if is_cat else (cat - 0.02, "middle left")
    traces = [
        *_curves(is_cat, unit),
        parts.curve([cat, cat], [0, top], "Prediction", palette.GUESS),
        parts.dots([cat], [unit.of(spread)], "", palette.PRIOR, size=18),
        parts.dots([cat], [unit.of(loss) if fits else np.nan], "", palette.SOLUTION, size=13),
        _arrows([cat], [np.nan if fits else top], size=20),
        parts.texts([beside], [top * 1.06], ["" if fits else _height(loss, LOSS_TOP, unit)], inwards),
    ]
    x = parts.axis("Probability that the model gives to cat", -0.02, 1.02)
    return parts.figure(traces, x, _cost_axis(f"Loss or entropy ({unit})", LOSS_TOP, 0.9, unit))


@cache
def _curves(is_cat: bool, unit: Unit) -> tuple[Part, Part]:
    losses = np.linspace(0, LOSS_TOP, 71)
    right = 2**-losses  # the probability of the true class that earns each loss
    cats = (1 - np.cos(np.linspace(0, np.pi, 61))) / 2  # closer together at the steep ends
    entropies = [entropy([cat, 1 - cat], unit.base) for cat in cats]
    return (
        parts.curve(right if is_cat else 1 - right, losses * unit.per_bit, "Log loss", palette.SOLUTION),
        parts.curve(cats, entropies, "Entropy of the prediction", palette.PRIOR),
    )


@cache
def _cost_axis(title: str, top: float, headroom: float, unit: Unit) -> Part:
    """The scale stops at `top` bits. The space above it is for arrows and labels."""
    ticks = np.arange(0, unit.of(top) + 1e-9, 0.5 if unit == Unit.DITS else 1)
    return parts.axis(title, 0, unit.of(top + headroom), tickvals=ticks.tolist())


def _height(bits: float, top: float, unit: Unit) -> str:
    if math.isinf(bits):
        return "∞ (infinite)"
    return fixed(unit.of(bits), 2) + (" (off scale)" if bits > top else "")


def _arrows(x: ArrayLike, y: ArrayLike, size: int) -> Part:
    marker = {"color": palette.SOLUTION, "size": size, "symbol": "triangle-up", "line": {"width": 0}}
    return parts.dots(x, y, "", palette.SOLUTION, marker=marker)
