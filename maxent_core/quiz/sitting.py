"""A sitting of the quiz, as the address holds it."""

from dataclasses import dataclass, replace
from typing import ClassVar

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.kit import choice, integer, parameter
from maxent_core.quiz import paper
from maxent_core.quiz.attempt import Attempts
from maxent_core.quiz.bank import bank
from maxent_core.quiz.paper import TEST_LENGTH, Item
from maxent_core.syllabus.outline import LESSONS

MODES = {"check": "Knowledge check", "practice": "Practice", "review": "Review", "test": "Test"}
TOPICS = {"all": "All lessons"} | {lesson.slug: lesson.title for lesson in LESSONS}


def question_ids(written: str) -> tuple[str, ...]:
    ids = tuple(written.split(",")) if written else ()
    if len(ids) > TEST_LENGTH or not set(ids) <= bank().keys():
        raise InputError(f"Give up to {TEST_LENGTH} ids of questions, with commas between them.")
    return ids


@dataclass(frozen=True)
class Sitting:
    name: ClassVar[str] = "quiz"

    mode: str = choice("check", MODES)
    topic: str = choice("all", TOPICS)  # for practice and tests
    seed: int = integer(1, 0, limits.QUIZ_SEED)
    ask: tuple[str, ...] = parameter(
        (), question_ids, ",".join, "the ids of its questions, except in practice"
    )
    question: int = integer(0, 0, limits.PRACTICE_QUESTIONS)  # from 1; 0 is the first not yet answered

    def drawn(self) -> tuple[str, ...]:
        """The questions that its seed gives. Practice has no end, and a review is of what is due."""
        if self.mode == "check":
            return paper.knowledge_check(self.seed)
        return paper.exam(self.topic, self.seed) if self.mode == "test" else ()

    def named(self, attempts: Attempts) -> "Sitting":
        """With its questions named: those that it was begun with, or else its seed's."""
        if self.ask or self.mode == "practice":
            return self
        begun = [each for id, each in attempts.items() if id.startswith(self.key) and each.paper]
        ask = max(reversed(begun), key=lambda each: each.at).paper if begun else ()
        return replace(self, ask=ask if ask and set(ask) <= bank().keys() else self.drawn())

    @property
    def length(self) -> int:
        return limits.PRACTICE_QUESTIONS if self.mode == "practice" else len(self.ask)

    def item(self, number: int, attempts: Attempts) -> Item:
        if self.mode != "practice":
            return paper.items(self.ask, self.seed)[number - 1]
        answered = (each.question for id, each in attempts.items() if id.startswith(f"{self.key}{number}/"))
        return paper.practice(self.topic, self.seed, number - 1, next(filter(bank().get, answered), ""))

    @property
    def has_topic(self) -> bool:
        return self.mode in ("practice", "test")

    @property
    def key(self) -> str:
        """What the ids of this sitting's answers begin with."""
        return f"{self.mode}/{self.topic if self.has_topic else 'all'}/{self.seed}/"

    def answer_id(self, number: int, attempts: Attempts) -> str:
        return f"{self.key}{number}/{self.item(number, attempts).id}"

    def marks(self, attempts: Attempts) -> list[bool]:
        """Of the answers given so far."""
        own = {f"{self.key}{number}/{id}" for number, id in enumerate(self.ask, 1)}
        return [
            each.right for id, each in attempts.items() if (id in own if own else id.startswith(self.key))
        ]

    def after(self, number: int) -> "Sitting":
        """At the next question; after the last, at one that was passed over, or else at the results."""
        return replace(self, question=number + 1 if number < self.length else 0)

    def position(self, attempts: Attempts) -> int | None:
        """The number of the question to show, or None when it is time for the results."""
        last = self.length
        if 1 <= self.question <= last:
            return self.question
        if self.mode != "practice":
            return next((k for k in range(1, last + 1) if self.answer_id(k, attempts) not in attempts), None)
        # Drawing every question of a long practice again would be slow, so its numbers alone are compared.
        done = {id.rpartition("/")[0] for id in attempts}
        return next((k for k in range(1, last) if f"{self.key}{k}" not in done), last)
