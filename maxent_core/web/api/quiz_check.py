"""The check questions that end a lesson. One can be answered again, and every answer is saved."""

import time

from msgspec import to_builtins

from maxent_core.errors import InputError
from maxent_core.questions import Choice
from maxent_core.questions.text import for_katex
from maxent_core.quiz.attempt import Attempt, attempt_at
from maxent_core.quiz.bank import bank
from maxent_core.quiz.paper import Item
from maxent_core.web.api.frames import to_json
from maxent_core.web.api.message import Message, Refusal
from maxent_core.web.api.quiz_question import asking, attempts_in, diagnosis


def answer(message: Message) -> bytes:
    item = Item(message.name, 0)
    if not (item.id in bank() and isinstance(choice := item.drawn(), Choice) and not choice.picture):
        raise Refusal("There is no check question of that name.", 404)
    now, earlier = int(time.time()), len(attempts_in(message))
    question = asking(choice, {}) | {"id": item.id, "submit": "Check answer"}
    new: dict[str, Attempt] = {}
    refused = {}
    for control, sent in message.events:
        id, _, given = sent.partition(" ")
        if (control, id) != (":answer", item.id):
            raise Refusal("A check takes only “:answer”, with its id and an option's place.")
        try:
            attempt = attempt_at(item.id, choice, given, now)
        except InputError as error:
            refused[control] = str(error)
            continue
        new[f"lesson/{item.id}/{now}/{earlier + len(new) + 1}"] = attempt
        why = choice.reason if attempt.right else diagnosis(choice, attempt)
        question["feedback"] = {
            "verdict": "right" if attempt.right else "wrong",
            "why": choice.html(why, for_katex),
        }
    return to_json({"query": {}, "refused": refused, "marked": to_builtins(new), "question": question})
