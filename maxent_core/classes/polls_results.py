"""The room's answers, for the projector. Rounds that stand side by side share their scales."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from maxent_core.classes.polls_questions import Choice, Number, Question, Sketching
from maxent_core.classes.polls_sources import Json
from maxent_core.kit import drawing as draw
from maxent_core.kit.bar_drawing import BASE, LEFT, RIGHT, TOP, Bars
from maxent_core.kit.drawing import Scale, Shape
from maxent_core.kit.numerals import counted, fixed, short
from maxent_core.kit.palette import CONSTRAINT, GUESS, SOLUTION
from maxent_core.kit.sketch import NEAR, Sketch
from maxent_core.kit.view import Drawing
from maxent_core.kit.wording import clipped, whole_percent, whole_percents
from maxent_core.maths.information import entropy

BINS = 16  # about this many, at most
CHARACTER = 0.6 * draw.SMALL  # about how wide a digit of a tick's label is
FENCE = 3  # Tukey's: a value this many interquartile ranges outside the quartiles is far out
TALLEST = 0.9  # the share of sketches that must fit on the sheet; the rest run off its top


def results(question: Question, rounds: Sequence[Sequence[Json]], revealed: bool) -> list[Json]:
    """For each round's answers, a `sentence`, with `rows` for a choice and otherwise a `drawing`."""

    def result(answers: Sequence[Json]) -> Json:
        if isinstance(question, Choice):
            return _tally(question, answers, revealed)
        everyone = [answer for each in rounds for answer in each]
        if isinstance(question, Number):
            return _histogram(question, answers, rounds, revealed)
        assert isinstance(question, Sketching)
        return _sketches(question, answers, everyone, revealed)

    return [result(answers) if answers else {"sentence": "Nobody answered."} for answers in rounds]


def _score(question: Question, answers: Sequence[Json], revealed: bool) -> str:
    verdicts = [verdict for answer in answers if revealed and (verdict := question.mark(answer))]
    if not verdicts:
        return f"{counted(len(answers), 'answer')}."
    right = sum(verdict.right for verdict in verdicts)
    return f"{right:,} of {len(answers):,} {'was' if right == 1 else 'were'} right."


def _tally(question: Choice, answers: Sequence[Json], revealed: bool) -> Json:
    counts = Counter(answer["given"] for answer in answers)
    rows = [
        {
            "share": counts[k] / len(answers),
            "text": f"{whole_percent(counts[k] / len(answers))} ({counts[k]:,})",
            "right": revealed and k == question.stored["right"],
        }
        for k in range(len(question.stored["options"]))
    ]
    return {"sentence": _score(question, answers, revealed), "rows": rows}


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


def _histogram(
    question: Number, answers: Sequence[Json], rounds: Sequence[Sequence[Json]], revealed: bool
) -> Json:
    truth = question.stored["answer"] if revealed else None
    width, bins = _bins([answer["value"] for each in rounds for answer in each], truth)

    def binned(given: Sequence[Json]) -> Counter[int]:
        return Counter(k for answer in given if (k := round(answer["value"] / width)) in bins)

    (x, ticks), counts = _axis(width, bins), binned(answers)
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
        half = 0.28 * draw.NORMAL * len(written := question.written())
        on_sheet = min(max(at, half), draw.WIDTH - half)
        shapes.append(draw.label("truth text", on_sheet, TOP - 16, written, SOLUTION))
    median = float(np.median([answer["value"] for answer in answers]))
    said = f"{_score(question, answers, revealed)} The median is {short(median)}."
    if far := len(answers) - counts.total():
        said += f" {counted(far, 'answer is', 'answers are')} off the chart."
    heights = "; ".join(f"{n} near {short(k * width)}" for k, n in sorted(counts.items()))
    return {"sentence": said, "drawing": Drawing(shapes, f"The room’s answers: {heights}.")}


def _sketches(question: Sketching, answers: Sequence[Json], everyone: Sequence[Json], revealed: bool) -> Json:
    sketches = [question.sketch(answer["given"]) for answer in answers]
    average, first = np.mean([sketch.p for sketch in sketches], axis=0), sketches[0]
    peaks = [question.sketch(answer["given"]).p.max() for answer in everyone]
    top = max(np.quantile(peaks, TALLEST, method="higher"), average.max(), first.maxent.max())
    names = question.stored["names"]
    bars = Bars(float(top), names=[clipped(name, 54 // len(names)) for name in names])
    shapes = [_outline(bars, k, sketch, len(sketches)) for k, sketch in enumerate(sketches)]
    shapes += bars.bars("room", average, GUESS, side=-revealed)
    shapes += bars.pointer("target", first.mean, f"aim {short(first.mean)}", CONSTRAINT)
    described = f"The average of {counted(len(sketches), 'sketch', 'sketches')} is {whole_percents(average)}."
    if revealed:
        shapes += bars.bars("answer", first.maxent, SOLUTION, side=1)
        described += f" MaxEnt gives {whole_percents(first.maxent)}."
    return {
        "sentence": _against_maxent(sketches, revealed),
        "key": "Faint outlines: each sketch. Hatched: their average." + " Solid: MaxEnt." * revealed,
        "drawing": bars.drawing(shapes, described),
    }


def _outline(bars: Bars, key: int, sketch: Sketch, among: int) -> Shape:
    x, y = bars.x, bars.y
    corners = [(x(k + side), y(p)) for k, p in enumerate(sketch.p, 1) for side in (-0.4, 0.4)]
    return draw.line(f"sketch {key}", corners, GUESS, 1.5, dash="none", opacity=0.05 + 0.5 / math.sqrt(among))


def _against_maxent(sketches: Sequence[Sketch], revealed: bool) -> str:
    """Entropies are compared at the exact mean, where no sketch can have more than MaxEnt."""
    mean, most = sketches[0].mean, entropy(sketches[0].maxent)
    met = [sketch for sketch in sketches if abs(sketch.average - mean) <= NEAR]
    said = f"{len(met):,} of {len(sketches):,} met the constraint: an average within {NEAR} of {short(mean)}."
    if not (revealed and met):
        return said
    lost = fixed(most - float(np.mean([entropy(sketch.fitted) for sketch in met])), 2)
    who = f"it gave up {lost}" if len(met) == 1 else f"those gave up a mean of {lost}"
    return f"{said} Tilted to exactly {short(mean)}, {who} of MaxEnt’s {fixed(most, 2)} bits."
