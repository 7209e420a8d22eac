"""The three kinds of live question: what a phone is told, how its answer is read, and how that is marked."""

import html
import re
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_uppercase
from typing import Any

from maxent_core.classes.polls_sources import Json, number
from maxent_core.errors import InputError
from maxent_core.inputs.answers import AnswerBox, stated_unit
from maxent_core.kit.numerals import short
from maxent_core.kit.numeric import Numeric
from maxent_core.kit.sketch import START, Sketch
from maxent_core.kit.units import Unit
from maxent_core.kit.verdict import Verdict
from maxent_core.kit.wording import whole_percents
from maxent_core.quiz.export.mathml import mathml
from maxent_core.quiz.export.text import renderer, rounded
from maxent_core.quiz.marking import judge
from maxent_core.quiz.paper import Item

SLACK = 1 + 1e-9  # so that 0.4 is within 0.1 of 0.3, as it is on paper
ASKS_FOR_PERCENT = re.compile(r"\b(what|which|how many|as a|in) (per ?cent|%)|\(%\)", re.IGNORECASE)
_with_mathml = lru_cache(1024)(renderer(mathml))


@dataclass(frozen=True)
class Question:
    """An answer is stored as {"given": what the phone sent}, with anything that was read from it."""

    stored: Json  # see polls_sources.py

    def html(self, text: str) -> str:
        """Only the quiz's own texts are Markdown. Any other stays as it was typed."""
        return _with_mathml(text) if "quiz" in self.stored else _plain(text)

    def asked(self) -> Json:
        """All that anyone sees before the reveal."""
        return {"kind": self.stored["kind"], "prompt": self.html(self.stored["prompt"])}

    def truth(self) -> Json:
        """Both parts are HTML, and both are empty for a matter of opinion."""
        return {"answer": self.answer(), "why": self.html(self.stored["why"])}

    def answer(self) -> str:
        raise NotImplementedError

    def read(self, given: Any) -> Json:
        """Raises InputError if `given` is no answer."""
        raise NotImplementedError

    def mark(self, answer: Json) -> Verdict | None:
        """None where nothing is right or wrong."""
        return None

    def feedback(self, answer: Json) -> str:
        """HTML for whoever gave `answer`."""
        if verdict := self.mark(answer):
            return _plain("You were right." if verdict.right else "Not this time.") + self.html(
                verdict.diagnosis
            )
        return ""


class Choice(Question):
    def asked(self) -> Json:
        return super().asked() | {"options": list(map(self.html, self.stored["options"]))}

    def answer(self) -> str:
        right = self.stored["right"]
        return "" if right is None else _plain(f"The answer is {ascii_uppercase[right]}.")

    def read(self, given: Any) -> Json:
        if type(given) is not int or not 0 <= given < len(self.stored["options"]):
            raise InputError("Choose an answer first.")
        return {"given": given}

    def mark(self, answer: Json) -> Verdict | None:
        if self.stored["right"] is None:
            return None
        return Verdict(answer["given"] == self.stored["right"])


class Number(Question):
    @property
    def numeric(self) -> Numeric | None:
        """The quiz's own question, if it is one."""
        drawn = Item(*self.stored["quiz"]).drawn() if "quiz" in self.stored else None
        return drawn if isinstance(drawn, Numeric) else None

    @property
    def box(self) -> AnswerBox:
        """Where a percentage is asked for, 25% is 25; unless the teacher's own answer is a share of 1."""
        if numeric := self.numeric:
            return numeric.box
        answer, asks = self.stored["answer"], ASKS_FOR_PERCENT.search(self.stored["prompt"])
        return AnswerBox("%" if asks and (answer is None or abs(answer) > 1) else "")

    def asked(self) -> Json:
        return super().asked() | {"reading": self.box.query}

    def written(self) -> str:
        numeric, answer = self.numeric, self.stored["answer"]
        return f"{rounded(numeric, answer)} {numeric.unit}".strip() if numeric else short(answer)

    def answer(self) -> str:
        return "" if self.stored["answer"] is None else _plain(f"The answer is {self.written()}.")

    def read(self, given: Any) -> Json:
        typed = given.strip() if isinstance(given, str) else ""
        return {"given": typed, "value": number(self.box.read(typed).value)}

    def mark(self, answer: Json) -> Verdict | None:
        if numeric := self.numeric:
            return judge(numeric, answer["value"], stated_unit(answer["given"]) or numeric.unit)
        if (right := self.stored["answer"]) is None:
            return None
        return Verdict(abs(answer["value"] - right) <= self.stored["within"] * SLACK + 1e-14 * abs(right))


class Sketching(Question):
    def asked(self) -> Json:
        return super().asked() | {"names": self.stored["names"], "start": START}

    def sketch(self, heights: list[float]) -> Sketch:
        return Sketch(heights, self.stored["mean"], self.stored["names"])

    def answer(self) -> str:
        return _plain(f"MaxEnt gives {whole_percents(self.sketch([]).maxent)}.")

    def read(self, given: Any) -> Json:
        bars = given if isinstance(given, list) and len(given) == len(self.stored["names"]) else []
        if not (bars and all(type(height) in (int, float) and 0 <= height <= 1 for height in bars)):
            raise InputError("A sketch gives each bar a height from 0 to 1.")
        if not any(heights := [round(height, 2) for height in bars]):
            raise InputError("Raise at least one bar.")
        return {"given": heights}

    def feedback(self, answer: Json) -> str:
        return _plain(self.sketch(answer["given"]).verdict(Unit.BITS))


def question_of(stored: Json) -> Question:
    return {"pick": Choice, "estimate": Number, "sketch": Sketching}[stored["kind"]](stored)


def _plain(text: str) -> str:
    return text and f"<p>{html.escape(text)}</p>"
