"""One marked answer, as saved progress holds it."""

import zlib
from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

from maxent_core.errors import InputError
from maxent_core.questions import Answer, Question
from maxent_core.questions.formats import restored, stored

END_OF_TIME = 10**11  # as in progress-format.js


class Attempt(msgspec.Struct, frozen=True, omit_defaults=True):
    question: str  # its id in the bank
    right: bool
    given: str  # what the learner typed, or set on a chart
    at: Annotated[int, msgspec.Meta(ge=0, lt=END_OF_TIME)]  # seconds since 1970
    option: str = ""  # the id of the option that they chose
    asked: dict[str, Any] | None = None  # the question as it was asked
    paper: tuple[str, ...] = ()  # the ids of all of its sitting's questions
    variant: str = ""  # tells its numbers from the others that its template draws

    @property
    def identity(self) -> str:
        """The same for two answers to the very same question."""
        return self.variant or self.question

    @property
    def skipped(self) -> bool:
        return not (self.given or self.option)

    @property
    def answer(self) -> Answer:
        return Answer(self.given, self.option)

    def as_asked(self) -> Question | None:
        """None for one from before questions were saved, or one sent without its question."""
        return restored(self.asked) if self.asked else None


Attempts = Mapping[str, Attempt]


def variant_of(id: str, question: Question) -> str:
    """A choice with no picture is always the same question, in whatever order."""
    picture = getattr(question, "picture", "")
    return id if picture is None else f"{zlib.crc32(f'{question.prompt}{picture}'.encode()):x}"


def attempt_at(id: str, question: Question, sent: str | None, now: int) -> Attempt:
    """`sent` is an option's place, typed text, a chart's answer, or None for a skip. May raise InputError."""
    answer = Answer() if sent is None else question.read(sent)
    verdict = None if sent is None else question.mark(answer)
    return Attempt(
        id,
        bool(verdict and verdict.right),
        answer.given,
        now,
        answer.option,
        stored(question),
        variant=variant_of(id, question),
    )


def read_attempts(saved: Mapping[str, Any]) -> dict[str, Attempt]:
    """The `attempts` of a progress record."""
    attempts = {}
    for id, item in saved.items():
        try:
            attempts[id] = msgspec.convert(item, Attempt)
        except msgspec.ValidationError as error:
            raise InputError(f"The saved answer “{id[:100]}” cannot be used: {error}.") from None
    return attempts
