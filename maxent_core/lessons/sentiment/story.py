"""The pictures of this lesson's story. Here is the review that the learner judges, and the model reads."""

from scipy.special import expit

from maxent_core.kit import Button, Control, Demo, Drawing, Group, Readout, View, slider
from maxent_core.kit.demo.subset import subset, switched
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.drawing import Scale, Shape
from maxent_core.kit.pictures.palette import GUESS, PRIOR, SOLUTION
from maxent_core.kit.wording import whole_percent
from maxent_core.lessons.sentiment.figures import NAMES, signed
from maxent_core.lessons.sentiment.prediction import verdict
from maxent_core.lessons.sentiment.story_training import Counts
from maxent_core.lessons.sentiment.training import run
from maxent_core.questions import Choice

LINES = (("Great", "screen,", "but"), ("waste", "of", "money."))
REVIEW = " ".join(word for line in LINES for word in line)
WORDS = tuple(word.strip(",.").lower() for word in REVIEW.split())

_TRAINED = dict(zip([*run().words, "intercept"], run().weights[-1].tolist(), strict=True))
WEIGHTS = {name: _TRAINED.get(name, 0.0) for name in ("intercept", *WORDS)}


class Judge(Demo):
    name = "story-review"
    title = "Judge the review"

    guess: tuple[str, ...] = subset((), [*NAMES, *WORDS])  # a verdict, and the words that decided it

    @property
    def marked(self) -> list[str]:
        return [word for word in WORDS if word in self.guess]

    @property
    def said(self) -> str:
        return next((name for name in NAMES if name in self.guess), "")

    def controls(self) -> list[Control]:
        verdicts = [
            Button(name, name.capitalize(), {"guess": (name, *self.marked)}, pressed=name == self.said)
            for name in NAMES
        ]
        words = [
            Button(word, word, {"guess": switched(self.guess, word, not on)}, pressed=on)
            for word in WORDS
            for on in [word in self.guess]
        ]
        return [
            Group("words", "The words that decided it", words, layout="row", quiet=True),
            Group("verdict", "Your verdict", verdicts, layout="row", quiet=True),
        ]

    def view(self) -> View:
        return View(drawing=Drawing(self._card(), f"A review that says: {REVIEW}"), sentence=self._prompt())

    def _card(self) -> list[Shape]:
        shapes = [draw.box("card", 20, 10, 520, 360, draw.PAPER, stroke=draw.SOFT, stroke_width=1.5, rx=16)]
        shapes += [draw.thing(f"star {k}", "star", 66 + 50 * k, 62, 38, PRIOR, opacity=0.3) for k in range(5)]
        rating = f"You say {self.said}" if self.said else "Stars hidden"
        shapes.append(draw.label("rating", 516, 60, rating, GUESS if self.said else draw.SOFT, 24, "end"))
        tiles = [(row, k, text) for row, line in enumerate(LINES) for k, text in enumerate(line)]
        for word, (row, k, text) in zip(WORDS, tiles, strict=True):
            x, y = 44 + 160 * k, 124 + 112 * row
            shapes.append(draw.box(f"tile {word}", x, y, 152, 92, draw.PANEL, stroke=draw.RULE, rx=8))
            shapes.append(draw.label(f"word {word}", x + 76, y + 42, text, size=38))
            if word in self.guess:
                shapes.append(draw.box(f"mark {word}", x + 6, y + 72, 140, 14, GUESS))
        return shapes

    def _prompt(self) -> str:
        if not self.said:
            return "With the buttons below, mark the words that matter. Then choose negative or positive."
        if not self.marked:
            return f"You say that it is {self.said}. Now use the buttons to mark the words that decided it."
        return f"You say that it is {self.said}, going by {len(self.marked)} of its {len(WORDS)} words."


class Reading(Judge):
    name = "story-reading"

    read: int = slider(len(WORDS), "Words read", 0, len(WORDS), 1)

    @property
    def score(self) -> float:
        return sum(list(WEIGHTS.values())[: self.read + 1])

    def view(self) -> View:
        x, shapes = Scale(-1.65, 1.3, 215, 555), list[Shape]()
        rows = [*WEIGHTS.items(), ("score", self.score)]
        for k, (name, weight) in enumerate(rows):
            y, is_sum = 20 + 46 * k + 12 * (name == "score"), name == "score"
            seen = is_sum or k <= self.read
            tip, colour = x(weight * seen), draw.INK if is_sum else SOLUTION
            shapes.append(
                draw.label(f"word {name}", 210, y, name, draw.INK if seen else draw.SOFT, 21, "end")
            )
            shapes.append(draw.box(f"bar {name}", min(tip, x(0)), y - 16, abs(tip - x(0)), 32, colour))
            if seen:
                beside, anchor = (tip + 7, "start") if weight >= 0 else (tip - 7, "end")
                text = signed(weight) if weight else "0"
                shapes.append(draw.label(f"weight {name}", beside, y, text, colour, 18, anchor))
            if name in self.marked:
                shapes.append(draw.box(f"mark {name}", 116, y - 9, 18, 18, GUESS))
                shapes.append(draw.label(f"marked {name}", 108, y, "you marked", GUESS, draw.SMALL, "end"))
        shapes.append(draw.line("zero", [(x(0), 0), (x(0), 378)], draw.SOFT, 1.5))
        shapes.append(draw.line("total", [(116, 326), (555, 326)], draw.SOFT, 1.5))
        told = ", ".join(f"{name} {signed(weight)}" for name, weight in rows[: self.read + 1])
        return View(
            drawing=Drawing(shapes, f"The weights so far: {told}. The score is {signed(self.score)}."),
            readouts=[Readout("Chance of positive", whole_percent(expit(self.score)), SOLUTION)],
            sentence=self._against_guess() if self.read == len(WORDS) else self._latest(),
        )

    def _latest(self) -> str:
        if not self.read:
            return f"Before any word is read, the score is the intercept, {signed(self.score)}."
        word = WORDS[self.read - 1]
        if not WEIGHTS[word]:
            return f"This model was told nothing about “{word}”, so the word adds nothing."
        return (
            f"“{word.capitalize()}” adds {signed(WEIGHTS[word])}, so the score is now {signed(self.score)}."
        )

    def _against_guess(self) -> str:
        answer, top = verdict(self.score), max(WORDS, key=lambda word: abs(WEIGHTS[word]))
        sure = whole_percent(expit(abs(self.score)))
        you = {"": "", answer: ", as you said"}.get(self.said, f", where you said {self.said}")
        mine = ", which you marked too" if top in self.marked else ", which you did not mark"
        strongest = f"Its strongest word is “{top}”{mine if self.marked else ''}."
        return f"The model is {sure} sure of {answer}{you}. {strongest}"


COVER = Counts(step=2).view().drawing
POLL = Choice.of(
    f"A review says: “{REVIEW}” Is it negative or positive?",
    [name.capitalize() for name in NAMES],
    None,
    f"A model that adds up a weight for each word says {verdict(Reading().score)}, and gives positive a "
    f"chance of {whole_percent(expit(Reading().score))}. Which words decided it for you?",
)
