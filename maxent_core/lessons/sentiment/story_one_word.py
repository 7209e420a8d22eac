"""The story's smallest model: one word's count is a constraint, and one weight meets it."""

import numpy as np
from scipy.special import expit, logit

from maxent_core import entropy
from maxent_core.course.sentiment import corpus
from maxent_core.kit import Demo, Drawing, Readout, View, flag, slider
from maxent_core.kit.arithmetic import operands
from maxent_core.kit.numerals import fixed
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.drawing import Scale, Shape
from maxent_core.kit.pictures.palette import CONSTRAINT, DATA, PRIOR, SOLUTION
from maxent_core.kit.wording import whole_percent
from maxent_core.lessons.sentiment.figures import signed
from maxent_core.text.features import values_of


def tally(word: str) -> tuple[int, int]:
    """How many built-in reviews hold the word, and how many of those are positive."""
    labels = [label for text, label in zip(*corpus(), strict=True) if word in values_of(text, ["words"])]
    return len(labels), labels.count("positive")


REVIEWS = len(corpus()[0])
HOLDING, OBSERVED = tally("great")
OTHERS = REVIEWS - HOLDING
PER_CENT = round(100 * OBSERVED / HOLDING)
WEIGHT = round(float(logit(OBSERVED / HOLDING)), 2)


def review_cards(count: int, positive: int, y: float, across: int, width: float) -> list[Shape]:
    """A card for each review, in rows across the sheet. The positive ones are filled."""
    shapes = []
    for k in range(count):
        left, top, good = 16 + width * (k % across), y + 36 * (k // across), k < positive
        fill, ink = (DATA, "white") if good else (draw.PAPER, draw.SOFT)
        shapes.append(draw.box(f"card {k}", left, top, width - 3, 31, fill, stroke=DATA if good else PRIOR))
        shapes.append(draw.label(f"sign {k}", left + width / 2 - 1.5, top + 15, "+" if good else "−", ink))
    return shapes


class OneCount(Demo):
    name = "story-one-count"
    title = "One word's count"

    # of positive, in per cent, for a review with the word
    chance: int = slider(50, "Chance of positive with “great”, in per cent", 0, 100, 1)
    rest: int = slider(50, "Chance of positive without it, in per cent", 0, 100, 5)  # and for one without it
    both: bool = flag(False)  # whether the reviews without it are shown

    @property
    def conditional_entropy(self) -> float:
        groups = (HOLDING, self.chance), (OTHERS, self.rest)
        return sum(count * entropy([p / 100, 1 - p / 100]) for count, p in groups) / REVIEWS

    def view(self) -> View:
        heading = f"{HOLDING} reviews say “great”, and {OBSERVED} are positive"
        shapes = [draw.label("heading", 16, 14, heading, size=22, anchor="start")]
        shapes += review_cards(HOLDING, OBSERVED, 38, 22, 24)
        shapes += _gauge("with", 156, "The model, for a review with “great”", self.chance)
        at = 16 + 525 * OBSERVED / HOLDING
        shapes.append(draw.line("target", [(at, 172), (at, 228)], CONSTRAINT, 3, dash="9 3 2 3"))
        shapes.append(draw.label("target text", at, 242, f"{OBSERVED} of {HOLDING}", CONSTRAINT))
        readouts = [
            Readout("Observed count", str(OBSERVED), DATA),
            Readout("Expected count", fixed(HOLDING * self.chance / 100, 1), SOLUTION),
        ]
        if self.both:
            shapes += _gauge("without", 290, f"For the {OTHERS} reviews without it", self.rest)
            readouts = [Readout("Conditional entropy", self.unit.show(self.conditional_entropy, 3), SOLUTION)]
        described = f"{heading}. The model gives them {self.chance}%, and other reviews {self.rest}%."
        return View(drawing=Drawing(shapes, described), readouts=readouts, sentence=self._sentence())

    def _sentence(self) -> str:
        if self.both and self.rest == 50:
            return "At 50% the entropy is at its peak. The model claims nothing about the other reviews."
        if self.both:
            lean = "positive" if self.rest > 50 else "negative"
            return (
                f"This says that the other reviews lean {lean}. No constraint asks it, and it costs entropy."
            )
        expected = f"{HOLDING} × {self.chance}% ≈ {fixed(HOLDING * self.chance / 100, 1)}"
        if self.chance == PER_CENT:
            return f"{expected}, which is as near to {OBSERVED} as this slider goes. The counts agree."
        miss = "few" if self.chance < PER_CENT else "many"
        return f"The model expects {expected} positive reviews. That is too {miss}."


def _gauge(key: str, y: float, title: str, per_cent: int) -> list[Shape]:
    return [
        draw.label(f"{key} title", 16, y, title, anchor="start"),
        draw.label(f"{key} text", 541, y, f"{per_cent}% positive", SOLUTION, anchor="end"),
        draw.box(f"{key} track", 16, y + 22, 525, 44, draw.RULE),
        draw.box(f"{key} bar", 16, y + 22, 5.25 * per_cent, 44, SOLUTION),
    ]


class Scores(Demo):
    name = "story-review-scores"
    title = "From scores to chances"

    weight: float = slider(WEIGHT, "Weight of “great”", -2.0, 2.0, 0.04)
    shift: float = slider(0.0, "Add to both", 0.0, 2.0, 0.1)

    def view(self) -> View:
        x, p = Scale(-2, 4, 70, 490), float(expit(self.weight))
        plus, minus = self.weight + self.shift, self.shift
        up, down = operands(lambda a, b: a / (a + b), np.exp([plus, minus]).tolist(), 2, whole_percent)
        shapes = [
            draw.label("scores", 16, 12, "The two scores", draw.SOFT, anchor="start"),
            draw.line("axis", [(16, 92), (541, 92)], draw.SOFT, 1.5),
            draw.line("gap", [(x(minus), 92), (x(plus), 92)], CONSTRAINT, 8),
            draw.line("plus stem", [(x(plus), 66), (x(plus), 92)], SOLUTION),
            draw.line("minus stem", [(x(minus), 92), (x(minus), 118)], PRIOR),
            draw.disc("plus", x(plus), 68, 8, SOLUTION),
            draw.disc("minus", x(minus), 116, 8, PRIOR),
            draw.label("plus text", x(plus), 46, f"positive {signed(plus)}", SOLUTION),
            draw.label("minus text", x(minus), 139, f"negative {signed(minus)}", draw.SOFT),
            draw.label("powers", 16, 188, "Their exponentials", draw.SOFT, anchor="start"),
            draw.label("up", 16, 218, f"exp({fixed(plus, 2)}) ≈ {up}", SOLUTION, 22, "start"),
            draw.label("down", 541, 218, f"exp({fixed(minus, 2)}) ≈ {down}", draw.SOFT, 22, "end"),
            draw.label("shares", 16, 272, "Each one’s share of the total", draw.SOFT, anchor="start"),
            draw.box("positive", 16, 292, 525 * p - 1, 48, SOLUTION),
            draw.box("negative", 17 + 525 * p, 292, 525 * (1 - p) - 1, 48, PRIOR),
            draw.label("p", 16, 360, f"{whole_percent(p)} positive", SOLUTION, 22, "start"),
            draw.label("q", 541, 360, f"{whole_percent(1 - p)} negative", draw.SOFT, 22, "end"),
        ]
        said = f"{up} ÷ ({up} + {down}) ≈ {whole_percent(p)}."
        if self.shift:
            said += " Both exponentials grew by the same factor, so their shares are unchanged."
        elif self.weight == WEIGHT:
            said += f" This weight meets the constraint of {OBSERVED} in {HOLDING}."
        described = f"Scores of {signed(plus)} and {signed(minus)} give {whole_percent(p)} positive."
        return View(drawing=Drawing(shapes, described), sentence=said)
