"""The pictures of the short story on top-k and top-p: how much probability the leading tokens hold."""

import numpy as np

from maxent_core.kit import Demo, Drawing, View, answers, choice, selector, slider
from maxent_core.kit.numerals import counted
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.drawing import Scale, Shape
from maxent_core.kit.pictures.palette import CONSTRAINT, GUESS, SOLUTION
from maxent_core.kit.wording import whole_percent
from maxent_core.lazy import cached_property
from maxent_core.lessons.deep_learning.language_model import PROMPTS, VOCABULARY, Position, kept_by
from maxent_core.lessons.deep_learning.next_token import TOP_K, TOP_P, tokens_kept
from maxent_core.maths.arrays import Floats
from maxent_core.maths.temperature import tempered

SHARE = 0.9  # that the learner is asked to cover
GUESSES = ("5", "50", "500", "5000")
COMPARED = {"cat": "The cat", "oven": "The oven", "states": "The States"}
DRAWN = np.unique(np.geomspace(1, VOCABULARY, 60).round().astype(int))  # the counts that the curve joins
DECADES, UP = Scale(0, np.log10(VOCABULARY), 70, 545), Scale(0, 1, 320, 75)


def _across(count: int) -> float:
    return DECADES(np.log10(count))


class TailGuess(Demo):
    name = "story-tail-guess"
    title = "Cut off the tail"

    guess: str = answers("", "Tokens needed", {count: f"{int(count):,}" for count in GUESSES})
    prompt: str = choice("cat", COMPARED)

    @cached_property
    def p(self) -> Floats:
        return tempered(Position(self.prompt).logits, 1)

    def view(self) -> View:
        goal = draw.line("level", [(DECADES.start, UP(SHARE)), (DECADES.end, UP(SHARE))], CONSTRAINT)
        aim = draw.label("aim", DECADES.end, UP(SHARE) + 16, whole_percent(SHARE), CONSTRAINT, anchor="end")
        said = f"You chose about {int(self.guess):,} tokens." if self.guess else "Choose a number of tokens."
        return View(drawing=self.graph([goal, aim], "Empty axes, for tokens and their share."), sentence=said)

    def graph(self, marks: list[Shape], description: str) -> Drawing:
        shapes = [
            draw.label("prompt", 280, 18, f"{PROMPTS[self.prompt]} …", size=draw.LARGE),
            draw.caption("up", 14, 52, "their total probability", "start"),
            draw.caption("across", 305, 366, "number of leading tokens"),
            *draw.rules(UP, {share: whole_percent(share) for share in (0, 0.5, 1)}, 70, DECADES.end),
            *(draw.caption(f"count {k}", DECADES(k), 338, f"{10**k:,}") for k in range(5)),
        ]
        if self.guess:
            x = _across(int(self.guess))
            shapes.append(draw.line("yours", [(x, UP(0)), (x, UP(1))], GUESS))
            shapes.append(
                draw.label("yours text", x + 6, UP(0) - 14, "your guess", GUESS, draw.SMALL, "start")
            )
        return Drawing([*shapes, *marks], description)

    def cut_at(self, kept: int, said: str) -> View:
        running = self.p.cumsum()
        x, y = _across(kept), UP(running[kept - 1])
        marks = [
            draw.line("curve", [(_across(count), UP(running[count - 1])) for count in DRAWN], SOLUTION, 4),
            draw.line("level", [(DECADES.start, y), (x, y), (x, UP(0))], CONSTRAINT),
            draw.disc("cut", x, y, 8, CONSTRAINT),
        ]
        return View(drawing=self.graph(marks, f"A curve of total probability. {said}"), sentence=said)


class TopK(TailGuess):
    name = "story-top-k"

    k: int = slider(50, "Tokens kept, k", 1, VOCABULARY, 1, uneven=TOP_K)

    def view(self) -> View:
        held, lost = whole_percent(self.p[: self.k].sum()), whole_percent(self.p[self.k :].sum())
        return self.cut_at(
            self.k,
            f"Keeping {counted(self.k, 'token')} keeps {held} of the probability, and cuts off {lost}.",
        )


class TopP(TailGuess):
    name = "story-top-p"

    share: float = slider(SHARE, "Probability kept, p", TOP_P[0], 1, 0.01, uneven=TOP_P)
    prompt: str = selector("cat", "Prompt", COMPARED, quiet=True)

    def view(self) -> View:
        kept = kept_by(self.p, top_p=self.share)
        said = f"It takes {tokens_kept(kept)} to reach {whole_percent(self.share)}."
        if self.guess:
            held = whole_percent(self.p[: int(self.guess)].sum())
            said += f" Your {int(self.guess):,} tokens hold {held}."
        return self.cut_at(kept, said)
