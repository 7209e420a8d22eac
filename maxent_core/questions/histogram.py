"""A room's numbers, as a drawing."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from maxent_core.kit.demo.view import Drawing
from maxent_core.kit.numerals import counted, short
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.bar_drawing import BASE, LEFT, RIGHT, TOP
from maxent_core.kit.pictures.drawing import Scale
from maxent_core.kit.pictures.palette import GUESS, SOLUTION

BINS = 16  # about this many, at most
CHARACTER = 0.6 * draw.SMALL  # about how wide a digit of a tick's label is
FENCE = 3  # Tukey's: a value this many interquartile ranges outside the quartiles is far out


def _bins(values: Sequence[float], truth: float | None) -> tuple[float, range]:
    """A round width, and the multiples of it at the bins' centres. One wild answer does not set the scale."""
    lower, upper = np.quantile(values, [0.25, 0.75])
    reach = FENCE * ((upper - lower) or abs(upper) or 1)
    kept = [value for value in values if lower - reach <= value <= upper + reach]
    kept += [] if truth is None else [truth]
    low, high = min(kept), max(kept)
    size = max(abs(low), abs(high))
    least = max(((high - low) or size or 1) / BINS, size * 1e-4, 1e-9)  # so that the ticks' labels differ
    width = next(w for m in (1, 2, 5, 10) if (w := m * 10.0 ** math.floor(math.log10(least))) >= least)
    first, last = round(low / width), round(high / width)
    spare = max(0, (9 - last + first) // 2)
    return width, range(first - spare, last + spare + 1)


def _axis(width: float, bins: range) -> tuple[Scale, range]:
    """Where each bin stands, and those to label: as many as fit, and one at or beyond each end."""
    for step in (1, 2, 5, 10):
        ticks = range(bins[0] // step * step, bins[-1] + step, step)
        room = CHARACTER * (1 + max(len(short(k * width)) for k in ticks))
        margin = max(room / 2, (RIGHT - LEFT) / (ticks[-1] - ticks[0] + 1) / 2)
        x = Scale(ticks[0], ticks[-1], LEFT + margin, RIGHT - margin)
        if x(step) - x(0) >= room:
            break
    return x, ticks


def histogram(
    values: Sequence[float], rounds: Sequence[Sequence[float]], truth: float | None, label: str
) -> tuple[Drawing, str]:
    """Of one of the `rounds`, on scales that they share; and a sentence on any values beyond them."""
    width, bins = _bins([value for each in rounds for value in each], truth)

    def binned(given: Sequence[float]) -> Counter[int]:
        return Counter(k for value in given if (k := round(value / width)) in bins)

    (x, ticks), counts = _axis(width, bins), binned(values)
    y = Scale(0, max(n for each in rounds for n in binned(each).values()), BASE + 60, TOP + 40)
    shapes = [draw.line("ground", [(LEFT, y(0)), (RIGHT, y(0))], draw.SOFT, 1.5)]
    shapes += [draw.label(f"tick {k}", x(k), y(0) + 26, short(k * width), size=draw.SMALL) for k in ticks]
    shapes += [
        draw.line(f"notch {k}", [(x(k), y(0)), (x(k), y(0) + (10 if k in ticks else 5))], draw.SOFT, 1.5)
        for k in range(ticks[0], ticks[-1] + 1)
    ]
    for k, n in sorted(counts.items()):
        shapes.append(draw.box(f"bar {k}", x(k - 0.42), y(n), x(0.84) - x(0), y(0) - y(n), GUESS))
        shapes.append(draw.label(f"count {k}", x(k), y(n) - 13, str(n), GUESS, draw.SMALL))
    if truth is not None:
        at = x(truth / width)
        shapes.insert(0, draw.line("truth", [(at, y(0)), (at, TOP)], SOLUTION, 4))
        half = 0.28 * draw.NORMAL * len(label)
        on_sheet = min(max(at, half), draw.WIDTH - half)
        shapes.append(draw.label("truth text", on_sheet, TOP - 16, label, SOLUTION))
    far = len(values) - counts.total()
    heights = "; ".join(f"{n} near {short(k * width)}" for k, n in sorted(counts.items()))
    beyond = f" {counted(far, 'answer is', 'answers are')} off the chart." if far else ""
    return Drawing(shapes, f"The room’s answers: {heights}."), beyond
