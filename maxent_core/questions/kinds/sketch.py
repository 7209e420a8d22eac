"""Bars to sketch over the outcomes 1, 2, 3, …, which should have a given mean. The answer is MaxEnt's."""

import math
from collections.abc import Sequence
from typing import Annotated

import numpy as np
from msgspec import Meta

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.kit.demo.link import read_number
from maxent_core.kit.numerals import counted, fixed, short
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.bar_drawing import Bars
from maxent_core.kit.pictures.drawing import Shape
from maxent_core.kit.pictures.palette import CONSTRAINT, GUESS, SOLUTION
from maxent_core.kit.pictures.sketch import NEAR, START, Sketch
from maxent_core.kit.units import Unit
from maxent_core.kit.wording import clipped, whole_percents
from maxent_core.maths.information import entropy
from maxent_core.questions.question import Answer, Json, Question, Text
from maxent_core.questions.text import Render, paragraph

TALLEST = 0.9  # the share of sketches that must fit on the sheet; the rest run off its top


class Sketching(Question, frozen=True, tag="sketch"):
    names: Annotated[tuple[Text, ...], Meta(min_length=2, max_length=limits.POLL_OPTIONS)]
    mean: float

    voted_as = list[float]

    def __post_init__(self) -> None:
        if not 1 < self.mean < len(self.names):
            raise InputError(
                f"The bars stand at 1 to {len(self.names)}, so their average must be between those."
            )

    def sketch(self, answer: Answer) -> Sketch:
        return Sketch([float(height) for height in answer.given.split(",") if height], self.mean, self.names)

    @property
    def key(self) -> str:
        return f"MaxEnt gives {whole_percents(self.sketch(Answer()).maxent)}."

    def ask(self, render: Render) -> Json:
        return super().ask(render) | {"bars": {"names": self.names, "start": START}}

    def read(self, sent: str) -> Answer:
        """The heights, with commas between them."""
        try:
            heights = [
                round(read_number(height, 0, 1), 2)
                for height, _ in zip(sent.split(","), self.names, strict=True)
            ]
        except ValueError:
            raise InputError("A sketch gives each bar a height from 0 to 1.") from None
        if not any(heights):
            raise InputError("Raise at least one bar.")
        return Answer(",".join(map(str, heights)))

    def mark(self, answer: Answer) -> None:
        """A sketch is a guess, so it is compared and not marked."""

    def feedback(self, answer: Answer, render: Render) -> str:
        return paragraph(self.sketch(answer).verdict(Unit.BITS))

    def tally(self, answers: Sequence[Answer], rounds: Sequence[Sequence[Answer]], revealed: bool) -> Json:
        sketches = [self.sketch(answer) for answer in answers]
        average, first = np.mean([sketch.p for sketch in sketches], axis=0), sketches[0]
        peaks = [self.sketch(answer).p.max() for each in rounds for answer in each]
        top = max(np.quantile(peaks, TALLEST, method="higher"), average.max(), first.maxent.max())
        bars = Bars(float(top), names=[clipped(name, 54 // len(self.names)) for name in self.names])
        shapes = [_outline(bars, k, sketch, len(sketches)) for k, sketch in enumerate(sketches)]
        shapes += bars.bars("room", average, GUESS, side=-revealed)
        shapes += bars.pointer("target", first.mean, f"aim {short(first.mean)}", CONSTRAINT)
        described = (
            f"The average of {counted(len(sketches), 'sketch', 'sketches')} is {whole_percents(average)}."
        )
        if revealed:
            shapes += bars.bars("answer", first.maxent, SOLUTION, side=1)
            described += f" MaxEnt gives {whole_percents(first.maxent)}."
        return {
            "sentence": _against_maxent(sketches, revealed),
            "key": "Faint outlines: each sketch. Hatched: their average."
            + (" Solid: MaxEnt." if revealed else ""),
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
