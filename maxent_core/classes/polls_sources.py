"""Where a live question comes from. Each source gives one form, which is the JSON that is stored.

That form is a dataclass of kit/poll.py with its "kind". One from the quiz also has "quiz": [id, seed].
"""

from collections.abc import Mapping
from typing import Any

from maxent_core import limits
from maxent_core.classes.names import visible
from maxent_core.course.catalogue import part_of
from maxent_core.course.outline import LESSONS, Entry
from maxent_core.errors import InputError
from maxent_core.inputs import parse_number
from maxent_core.kit.concept import Concept
from maxent_core.kit.numeric import Numeric
from maxent_core.kit.poll import Estimate, Pick, Poll, SketchBars, poll_json
from maxent_core.quiz.bank import concepts_of, templates_of
from maxent_core.quiz.export.text import asked
from maxent_core.quiz.paper import Item, bank

Json = dict[str, Any]


def sources_in(lesson: Entry, seed: int) -> list[Json]:
    """Its story's opening guess, then those of its quiz questions that need no chart."""
    story: list[Json] = [{"story": lesson.slug}] if _opening_guess(lesson) else []
    ids = [each.id for each in concepts_of(lesson)] + [each.id for each in templates_of(lesson)]
    return story + [{"quiz": id, "seed": seed} for id in ids]


def question_from(source: object) -> Json:
    """`source` is one of `sources_in`, or a question written out. Raises InputError if it is neither."""
    match source:
        case {"story": slug}:
            for lesson in LESSONS:
                if lesson.slug == slug and (guess := _opening_guess(lesson)):
                    return poll_json(guess)
        case {"quiz": str(id), "seed": int(seed)} if id in bank():
            return poll_json(_from_quiz(Item(id, seed))) | {"quiz": [id, seed]}
        case dict() if "kind" in source:
            return poll_json(_written(source))
    raise InputError("There is no such question.")


def _opening_guess(lesson: Entry) -> Poll | None:
    try:
        return part_of(lesson, "POLL", "story") or None
    except AttributeError:  # a story need not have one
        return None


def _from_quiz(item: Item) -> Poll:
    question = item.drawn()
    if isinstance(question, Concept):
        options = question.options(item.seed)
        texts = [option.text for option in options]
        return Pick(question.prompt, texts, options.index(question.right), question.right.why)
    if isinstance(question, Numeric):
        return Estimate(asked(question), float(question.answer), question.tolerance, question.solution)
    raise InputError("That question is answered on a chart, which a phone does not show.")


def _written(fields: Mapping[str, Any]) -> Poll:
    prompt, why = _text(fields.get("prompt"), "question"), _text(fields.get("why", ""), "explanation")
    if not prompt:
        raise InputError("Type the question.")
    if fields["kind"] == "pick":
        options, right = _texts(fields.get("options"), "option"), fields.get("right")
        if right is not None and not (type(right) is int and 0 <= right < len(options)):
            raise InputError("The right answer must be one of the options.")
        return Pick(prompt, options, right, why)
    if fields["kind"] == "estimate":
        answer, within = fields.get("answer"), number(fields.get("within") or 0)
        if within < 0:
            raise InputError("How far off still counts as right cannot be negative.")
        return Estimate(prompt, None if answer in (None, "") else number(answer), within, why)
    if fields["kind"] == "sketch":
        names, mean = _texts(fields.get("names"), "bar"), number(fields.get("mean"))
        if not 1 < mean < len(names):
            raise InputError(f"The bars stand at 1 to {len(names)}, so their average must be between those.")
        return SketchBars(prompt, names, mean, why)
    raise InputError("A question is a choice, a number or a sketch.")


def number(given: object) -> float:
    """A number, or text such as 3/5."""
    value = parse_number(str(given) if isinstance(given, str | int | float) else "")
    if abs(value) > limits.POLL_NUMBER:
        raise InputError(f"A number here can be at most {limits.POLL_NUMBER:,} in size.")
    return value


def _text(given: object, what: str) -> str:
    if not isinstance(given, str) or "\0" in given:
        raise InputError(f"The {what} must be text.")
    if len(given) > limits.POLL_CHARACTERS:
        raise InputError(f"The {what} may have at most {limits.POLL_CHARACTERS:,} characters.")
    return visible(given)


def _texts(given: object, what: str) -> list[str]:
    texts = [_text(each, what) for each in given] if isinstance(given, list) else []
    if not (2 <= len(texts) <= limits.POLL_OPTIONS and all(texts)):
        raise InputError(f"Give from 2 to {limits.POLL_OPTIONS} {what}s, none of them blank.")
    return texts
