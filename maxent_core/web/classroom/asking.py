"""How a teacher asks the room: a question from a lesson, a lecture's step, or the keyboard."""

import secrets
from string import ascii_uppercase
from typing import Any

from msgspec import Struct, structs

from maxent_core.classes import polls
from maxent_core.classes.polls_sources import question_from, sources_in
from maxent_core.errors import InputError
from maxent_core.questions.formats import stored
from maxent_core.questions.question import Json
from maxent_core.syllabus.outline import LESSONS
from maxent_core.web.classroom.actions import Call, Role, action
from maxent_core.web.classroom.live import for_the_room
from maxent_core.web.classroom.messages import Id


class Picking(Struct):
    lesson: Id = ""
    step: Json | None = None  # the question of the lecture's present step


class Asking(Struct):
    name: Id = ""  # the browser's own for this asking, so that a retry opens it once
    source: Any = None


class Typed(Struct):
    name: Id = ""
    kind: str = ""
    prompt: str = ""
    options: str = ""  # one on each line
    right: str = ""  # its letter
    answer: str = ""
    within: str = ""
    names: str = ""  # one on each line
    mean: str = ""


@action(Role.TEACHER, shows="picker.html")
def poll_picker(_: Call, message: Picking) -> Json:
    return {"lessons": [[each.slug, each.title] for each in LESSONS]}


@action(Role.TEACHER, shows="sources.html")
def poll_sources(_: Call, message: Picking) -> Json:
    """The questions that a lesson offers, each with the `source` to ask it by."""
    lesson = next((each for each in LESSONS if each.slug == message.lesson), LESSONS[0])
    sources = sources_in(lesson, secrets.randbelow(10**6))
    return {"questions": [{"source": source, **for_the_room(question_from(source))} for source in sources]}


@action(Role.TEACHER, writes=True)
def poll_ask(call: Call, message: Asking) -> None:
    polls.ask(call.db, call.taught.id, message.name, stored(question_from(message.source)))


@action(Role.TEACHER, writes=True)
def poll_ask_typed(call: Call, message: Typed) -> None:
    written: Json = {name: text.strip() for name, text in structs.asdict(message).items()}
    written |= {"options": _lines(message.options), "names": _lines(message.names)}
    written["right"] = _place(written["right"]) if written["right"] and message.kind == "pick" else None
    poll_ask(call, Asking(message.name, written))


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip()]


def _place(letter: str) -> int:
    if letter.upper() not in set(ascii_uppercase):
        raise InputError("The right answer must be one of the options. Give its letter.")
    return ascii_uppercase.index(letter.upper())
