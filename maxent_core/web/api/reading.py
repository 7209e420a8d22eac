"""How an answer would be read, to show under its box while it is typed. Nothing is marked here."""

from collections.abc import Callable

from maxent_core.errors import InputError
from maxent_core.inputs.answers import Answer, AnswerBox
from maxent_core.inputs.doubts import AmbiguityError
from maxent_core.inputs.numbers import reading_of
from maxent_core.web.api.frames import to_json
from maxent_core.web.api.message import Message


def answer(message: Message) -> bytes:
    """The message's name is the typed text. Its query is the question's `AnswerBox.query`, if it has one."""
    read = AnswerBox.from_query(message.query).read if message.query else _read_plainly
    try:
        return to_json({"words": f"Read as {read(message.name).in_words}", "choices": []})
    except AmbiguityError as doubt:
        choices = [{"text": text, "label": _label(read, text)} for text in doubt.readings]
        return to_json({"words": f"{doubt.reason} Which do you mean?", "choices": choices})
    except InputError as error:
        return to_json({"words": str(error), "choices": []})


def _read_plainly(text: str) -> Answer:
    return Answer(*reading_of(text), "")


def _label(read: Callable[[str], Answer], text: str) -> str:
    try:
        return read(text).in_words
    except InputError:  # as when writing it out has made it too long
        return text
