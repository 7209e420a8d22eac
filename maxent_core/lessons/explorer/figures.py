"""A distribution's bars against its prior, with room beside them for a guess."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from maxent_core.kit import palette, parts
from maxent_core.kit.numerals import short
from maxent_core.kit.wording import brief_chance
from maxent_core.lazy import cached_property
from maxent_core.maths.arrays import Floats

LABELLED = 12  # up to this many bars each have a tick
PRINTED = 8  # and up to this many have room for a percentage


@dataclass(frozen=True, eq=False)
class Ground:
    """Where the bars stand."""

    x: Floats
    places: Floats  # the outcomes themselves, or their ranks if bars or labels would be crowded
    width: float
    axis: parts.Part

    def place(self, value: float) -> float:
        """Where `value` falls on the axis."""
        return float(np.interp(value, *self._in_order))

    @cached_property
    def _in_order(self) -> tuple[Floats, Floats]:
        return np.sort(self.x), np.sort(self.places)

    @cached_property
    def names(self) -> list[str]:
        return [short(outcome, 12) for outcome in self.x.tolist()]


@lru_cache(64)
def ground_for(outcomes: tuple[float, ...]) -> Ground:
    x = np.array(outcomes)
    most_gaps = PRINTED if len(x) <= PRINTED else LABELLED if len(x) <= LABELLED else 250
    to_scale = np.diff(np.sort(x)).min() >= max(np.ptp(x) / most_gaps, 1e-9 * abs(x).max())
    places = x if to_scale else x.argsort().argsort().astype(float)
    gap = float(np.diff(np.sort(places)).min())
    title = "Outcome x" if to_scale else "Outcome x, in order and not to scale"
    axis = parts.axis(title, places.min() - 0.6 * gap, places.max() + 0.6 * gap, showgrid=False)
    if len(x) <= LABELLED or not to_scale:
        ticked = x.argsort()[:: -(-len(x) // LABELLED)]
        axis |= {"tickvals": places[ticked].tolist(), "ticktext": [short(tick, 12) for tick in x[ticked]]}
    return Ground(x, places, 0.76 * gap, axis)


def outcome_axis(ground: Ground, p: Floats | None) -> parts.Part:
    """With few outcomes, each one's probability is printed under it."""
    if len(ground.x) > PRINTED:
        return ground.axis
    shares = ["–"] * len(ground.x) if p is None else map(brief_chance, p[ground.x.argsort()].tolist())
    labels = [
        f"{tick}<br>{parts.plain(share)}" for tick, share in zip(ground.axis["ticktext"], shares, strict=True)
    ]
    return ground.axis | {"ticktext": labels}


def answer_bars(ground: Ground, p: Floats | None, beside_guess: bool) -> parts.Part:
    """With no answer there are no bars, but the trace keeps its place in the legend."""
    heights = np.full(len(ground.x), np.nan) if p is None else p
    width = ground.width / 2 if beside_guess else ground.width
    return parts.bars(
        ground.places, heights, "MaxEnt", palette.SOLUTION, width=width, offset=-ground.width / 2
    )


def guess_bars(ground: Ground, guess: Floats) -> parts.Part:
    return parts.bars(ground.places, guess, "Your guess", palette.GUESS, width=ground.width / 2, offset=0)


def prior_marks(ground: Ground, q: Floats, has_prior: bool) -> parts.Part:
    if not has_prior:
        return parts.curve(ground.axis["range"], q[:2], "Uniform", palette.PRIOR)
    if len(q) <= LABELLED:
        return parts.dots(ground.places, q, "Prior", palette.PRIOR, 22)
    order = ground.places.argsort()
    return parts.curve(ground.places[order], q[order], "Prior", palette.PRIOR)
