"""A threshold on one column, in two charts. Each has the classes above and an amount of entropy below."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maxent_core.kit import palette, parts
from maxent_core.kit.pictures.palette import CLASSES
from maxent_core.kit.units import Unit
from maxent_core.kit.wording import distinct_stubs
from maxent_core.lessons.splits.sweep import Node, Sweep

SIDES = ("left", "right", "missing")
LOWER, UPPER = [0, 0.56], [0.63, 1]
TWO_PANELS = parts.at_least(260)
PATTERNS = ("", "/", ".", "\\", "x", "-")
LABEL_CHARACTERS = 14


class ThresholdFigures:
    """What stays put while the threshold moves is built once."""

    def __init__(self, sweep: Sweep, classes: Sequence[str], unit: Unit) -> None:
        self.sweep, self.unit = sweep, unit
        self.lane, self.names = _lanes(sweep.parent.counts, classes)
        lanes = self.lane[sweep.drawn_labels]
        heights = lanes + np.random.default_rng(0).uniform(-0.3, 0.3, lanes.size).round(2)
        self.still = [
            parts.dots(sweep.drawn_values[lanes == k], heights[lanes == k], "", colour, 5, yaxis="y2")
            for k, colour in enumerate(CLASSES[: len(self.names)])
        ]
        gains = sweep.gains * unit.per_bit
        self.still.append(parts.curve(sweep.thresholds, gains, "Gain", palette.SOLUTION))
        self.still.append(parts.dots([sweep.best], [unit.of(sweep.best_gain)], "Best", palette.SOLUTION, 9))

    def gain(self, threshold: float) -> parts.Figure:
        """The rows along the column, over the gain at every threshold."""
        sweep = self.sweep
        low, high = float(sweep.values[0]), float(sweep.values[-1])
        margin = (high - low) / 40
        top = 1.15 * self.unit.of(max(sweep.best_gain, 0.001))
        lines = [
            parts.curve([threshold] * 2, [0, top], "Threshold", palette.CONSTRAINT),
            parts.curve([threshold] * 2, [-0.6, len(self.names) - 0.4], "", palette.CONSTRAINT, yaxis="y2"),
        ]
        return parts.figure(
            [*self.still, *lines],
            parts.axis(sweep.name, low - margin, high + margin),
            parts.axis(f"Gain ({self.unit})", 0, top, domain=LOWER),
            yaxis2=parts.labelled_axis("", self.names, domain=UPPER),
            meta=TWO_PANELS,
        )

    def children(self, children: Sequence[Node], after: float) -> parts.Figure:
        """Blocks as wide as the children's weights and as tall as their entropies."""
        parent, per_bit = self.sweep.parent, self.unit.per_bit
        weights = np.array([child.size for child in children]) / parent.size
        x, width = weights.cumsum() - weights / 2, parts.points(weights)
        walls = weights.cumsum()[:-1].repeat(3)  # foot, head and a gap for each
        mixes = [np.bincount(self.lane, child.counts) / max(child.size, 1) for child in children]
        traces = [
            parts.bars(x, mix, name, colour, width=width, yaxis="y2", showlegend=False, marker=_fill(colour))
            for mix, name, colour in zip(np.transpose(mixes), self.names, CLASSES, strict=False)
        ]
        heights = [child.entropy * per_bit for child in children]
        pale = {"color": palette.tint(palette.GUESS, 0.3)}
        top = 1.08 * self.unit.of(np.log2(max(int(np.count_nonzero(parent.counts)), 2)))
        traces += [
            parts.bars(x, heights, "Children", palette.GUESS, width=width, marker=pale, showlegend=False),
            parts.curve([0, 1], [parent.entropy * per_bit] * 2, "Before", palette.PRIOR),
            parts.curve([0, 1], [after * per_bit] * 2, "After", palette.GUESS),
            parts.curve(walls, np.resize([0, top, np.nan], walls.size), "", palette.CONSTRAINT),
            parts.curve(walls, np.resize([0, 1, np.nan], walls.size), "", palette.CONSTRAINT, yaxis="y2"),
        ]
        return parts.figure(
            traces,
            parts.axis(
                f"Share of rows: {', '.join(SIDES[: len(children)])}", 0, 1, tickformat=".0%", showgrid=False
            ),
            parts.axis(f"Entropy ({self.unit})", 0, top, domain=LOWER),
            yaxis2=parts.axis("Class mix", 0, 1, domain=UPPER, tickvals=[0, 1], showgrid=False),
            barmode="stack",
            meta=TWO_PANELS,
        )


@lru_cache(len(CLASSES))
def _fill(colour: str) -> dict[str, Any]:
    shape = PATTERNS[CLASSES.index(colour)]
    return {"color": colour, "pattern": {"shape": shape, "fillmode": "overlay", "size": 7}}


def _lanes(counts: NDArray[np.intp], classes: Sequence[str]) -> tuple[NDArray[np.intp], list[str]]:
    """Each class's lane, and the lanes' names. When colours run out, the rarest classes share the last."""
    short = distinct_stubs(classes, LABEL_CHARACTERS)
    if len(classes) <= len(CLASSES):
        return np.arange(len(classes)), short
    common = np.argsort(-counts, kind="stable")[: len(CLASSES) - 1]
    lane = np.full(len(classes), common.size)
    lane[common] = np.arange(common.size)
    return lane, [*(short[k] for k in common), f"{len(classes) - common.size:,} others"]
