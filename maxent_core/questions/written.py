"""The short form of a question that a teacher types for the room. Lecture files hold it too."""

from typing import Annotated

import msgspec

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs import parse_number
from maxent_core.inputs.names import visible
from maxent_core.questions import Choice, Number, Question, Sketching
from maxent_core.questions.question import Json


class Written(msgspec.Struct):
    kind: str
    prompt: str = ""
    why: str = ""
    options: list[str] = []  # of a "pick", with the place of the `right` one
    right: Annotated[int, msgspec.Meta(ge=0)] | None = None
    answer: str | float | None = None  # of an "estimate", which may be `within` so much
    within: str | float | None = None
    names: list[str] = []  # of the bars of a "sketch", with their `mean`
    mean: str | float | None = None


def from_written(fields: object) -> Question:
    try:
        written = msgspec.convert(fields, Written)
    except msgspec.ValidationError as error:
        raise InputError(f"That question cannot be read: {error}.") from None
    prompt, why = _text(written.prompt, "question"), _text(written.why, "explanation")
    if not prompt:
        raise InputError("Type the question.")
    if written.kind == "pick":
        options = _texts(written.options, "option")
        if (written.right or 0) >= len(options):
            raise InputError("The right answer must be one of the options.")
        return Choice.of(prompt, options, written.right, why)
    if written.kind == "estimate":
        if (within := number(written.within or 0)) < 0:
            raise InputError("How far off still counts as right cannot be negative.")
        answer = None if written.answer in (None, "") else number(written.answer)
        return Number(prompt, answer, within=within, solution=why, plain=True)
    if written.kind == "sketch":
        return Sketching(prompt, _texts(written.names, "bar"), number(written.mean), solution=why, plain=True)
    raise InputError("A question is a choice, a number or a sketch.")


def to_written(question: Question) -> Json:
    shared = {"prompt": question.prompt, "why": question.solution}
    match question:
        case Choice(options=options):
            return {
                "kind": "pick",
                "options": [each.text for each in options],
                "right": question.place,
            } | shared
        case Number(answer=answer, within=within):
            return {"kind": "estimate", "answer": answer, "within": within} | shared
        case Sketching(names=names, mean=mean):
            return {"kind": "sketch", "names": list(names), "mean": mean} | shared
    raise InputError("A lecture's step cannot hold that kind of question.")


def number(given: str | float | None) -> float:
    """A number, or text such as 3/5."""
    value = parse_number("" if given is None else str(given))
    if abs(value) > limits.POLL_NUMBER:
        raise InputError(f"A number here can be at most {limits.POLL_NUMBER:,} in size.")
    return value


def _text(given: str, what: str) -> str:
    if "\0" in given:
        raise InputError(f"The {what} must be text.")
    if len(given) > limits.POLL_CHARACTERS:
        raise InputError(f"The {what} may have at most {limits.POLL_CHARACTERS:,} characters.")
    return visible(given)


def _texts(given: list[str], what: str) -> tuple[str, ...]:
    texts = tuple(_text(each, what) for each in given)
    if not (2 <= len(texts) <= limits.POLL_OPTIONS and all(texts)):
        raise InputError(f"Give from 2 to {limits.POLL_OPTIONS} {what}s, none of them blank.")
    return texts
