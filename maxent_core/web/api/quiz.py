"""The quiz as a function: (query, events, saved answers) → the new query, what to show, and what to save."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from msgspec import structs, to_builtins

from maxent_core.errors import InputError
from maxent_core.kit.demo.link import link_names, read_link, write_link
from maxent_core.quiz.attempt import Attempt, attempt_at
from maxent_core.quiz.links import linked_from
from maxent_core.quiz.resume import new_review, unfinished
from maxent_core.quiz.sitting import Sitting
from maxent_core.syllabus.outline import entry
from maxent_core.web.api import demos
from maxent_core.web.api.frames import to_json
from maxent_core.web.api.message import Message, Refusal
from maxent_core.web.api.quiz_question import attempts_in
from maxent_core.web.api.quiz_screen import link_to, screen


def link_keys() -> list[str]:
    """The link parameters that the quiz keeps. The unit belongs to the whole page."""
    return [key for kind in linked_from(entry("quiz")) for key in link_names(kind).values() if key != "unit"]


def answer(message: Message) -> bytes:
    if message.frames:
        return _frames(message)
    attempts, now = attempts_in(message), int(time.time())
    named = Sitting(**read_link(Sitting, message.query)[0])
    first = named if message.query else unfinished(attempts) or named
    if first.mode == "review" and "ask" not in message.query and not first.ask:
        first = unfinished(attempts, "review/") or new_review(attempts, now)
    first = first.named(attempts)
    on_chart = {
        key: message.query[key]
        for key in link_keys()
        if key in message.query and key not in link_names(Sitting)
    }
    quiz = Quiz(first, on_chart, attempts, now)
    for control, sent in message.events:
        quiz.take(control, sent)
    return to_json(
        {
            "query": {**link_to(quiz.sitting), **quiz.on_chart},
            "opened": first != named,  # the link did not say which questions, so it must be rewritten
            "refused": quiz.refused,
            "marked": to_builtins(quiz.new),
            **screen(quiz.sitting, quiz.on_chart, attempts, now),
        }
    )


def _frames(message: Message) -> bytes:
    """The message's name is the number of the question, as it carries no saved answers to tell it by."""
    sitting = Sitting(**read_link(Sitting, {**message.query, "question": message.name})[0])
    number = (sitting := sitting.named({})).position({})
    if not (number and (chart := sitting.item(number, {}).drawn().chart(message.query))):
        raise Refusal("That question has no chart.", 404)
    return demos.frames(chart, message.frames)


@dataclass
class Quiz:
    """The state while one message's events are applied."""

    sitting: Sitting
    on_chart: Mapping[str, str]  # the link parameters of the question's chart
    attempts: dict[str, Attempt]
    now: int
    new: dict[str, Attempt] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)

    def take(self, control: str, sent: str) -> None:
        try:
            if control in (":topic", ":seed"):
                self._start(control, sent)
            elif number := self.sitting.position(self.attempts):
                self._on_question(number, control, sent)
            self.refused.pop(control, None)
        except InputError as error:
            self.refused[control] = str(error)

    def _go(self, sitting: Sitting) -> None:
        self.sitting, self.on_chart, self.refused = sitting.named(self.attempts), {}, {}

    def _start(self, control: str, sent: str) -> None:
        """Another topic, or new questions from a seed that the browser drew."""
        values, reasons = read_link(Sitting, {control[1:]: sent})
        if reasons:
            raise InputError(*reasons.values())
        mode, topic = self.sitting.mode, values.get("topic", self.sitting.topic)
        if mode == "review":
            self._go(new_review(self.attempts, self.now))
        elif control == ":topic":
            self._go(unfinished(self.attempts, f"{mode}/{topic}/") or Sitting(mode, topic))
        else:
            self._go(Sitting(mode, topic, values["seed"]))

    def _on_question(self, number: int, control: str, sent: str) -> None:
        """An action names the answer that it is for, so a late one cannot land on the next question."""
        id, item = self.sitting.answer_id(number, self.attempts), self.sitting.item(number, self.attempts)
        question, (about, _, given) = item.drawn(), sent.partition(" ")
        chart = question.chart(self.on_chart)
        if id in self.attempts:
            if (control, about) == (":next", id):
                self._go(self.sitting.after(number))
        elif (control, about) == (":skip", id):
            self._save(number, attempt_at(item.id, question, None, self.now))
        elif (control, about) == (":answer", id) and self.refused.keys() <= {":answer"}:
            self._save(number, attempt_at(item.id, question, chart.given if chart else given, self.now))
        elif chart and not control.startswith(":"):
            self.on_chart = write_link(chart.after(control, sent))

    def _save(self, number: int, attempt: Attempt) -> None:
        id = self.sitting.answer_id(number, self.attempts)
        self.attempts[id] = self.new[id] = structs.replace(attempt, paper=self.sitting.ask)
        self._go(replace(self.sitting, question=0 if self.sitting.mode == "test" else number))
