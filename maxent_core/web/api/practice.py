"""The practice that ends a lesson, or a card: (state, events, saved answers) → what to show and save."""

import time
from dataclasses import dataclass, field, replace
from typing import ClassVar

from msgspec import structs, to_builtins

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.kit import choice, integer, text
from maxent_core.kit.demo.link import link_names, read_link, write_link
from maxent_core.questions import Question
from maxent_core.questions.question import Json
from maxent_core.questions.text import for_katex
from maxent_core.quiz.attempt import Attempt, attempt_at
from maxent_core.quiz.bank import bank
from maxent_core.quiz.mastery import (
    LATER,
    TESTING_OUT,
    Mastery,
    fresh_item,
    mastery,
    short_test,
    with_fresh_numbers,
)
from maxent_core.quiz.paper import Item
from maxent_core.quiz.resume import counted_answers
from maxent_core.syllabus.outline import LESSONS, Entry
from maxent_core.syllabus.routes import TO_SHOW, route_through
from maxent_core.syllabus.skills import Skill, aims_of, skills_by_question, step_link
from maxent_core.web.api import demos
from maxent_core.web.api.frames import to_json
from maxent_core.web.api.message import Message, Refusal
from maxent_core.web.api.quiz_question import answered, asking, attempts_in, diagnosis, feedback
from maxent_core.web.api.standing import onward_from
from maxent_core.web.templating import render


@dataclass(frozen=True)
class State:
    """The tab keeps this. All that counts is in the saved answers."""

    name: ClassVar[str] = "practice"

    route: str = text("")
    mode: str = choice("", ["", "route", "all", "out"])  # at rest; the route's skills, or all; testing out
    seed: int = integer(0, 0, limits.QUIZ_SEED)
    answered: str = text("")  # the id of the answer whose feedback is showing
    retry: str = choice("", ["", "open", "missed", "right"])  # a missed question can be tried again
    asking: str = text("")  # id/seed of the question in hand, for the frames of its chart


def answer(message: Message) -> bytes:
    state = State(**read_link(State, message.query)[0])
    on_chart = {key: value for key, value in message.query.items() if key not in link_names(State)}
    if message.frames:
        return _frames(state, on_chart, message.frames)
    slug, _, card = message.name.partition("#")
    lesson = next((each for each in LESSONS if each.slug == slug), None)
    if not lesson or (card and card not in aims_of(lesson).cards):
        raise Refusal("There is no practice of that name.", 404)
    practice = Practice(lesson, card, state, on_chart, attempts_in(message), int(time.time()))
    for control, sent in message.events:
        practice.take(control, sent)
    return to_json({"refused": practice.refused, "marked": to_builtins(practice.new), **practice.screen()})


def _frames(state: State, on_chart: dict[str, str], control: str) -> bytes:
    id, _, seed = state.asking.partition("/")
    if not (
        id in bank() and seed.isdecimal() and (chart := Item(id, int(seed[:20])).drawn().chart(on_chart))
    ):
        raise Refusal("That question has no chart.", 404)
    return demos.frames(chart, control)


@dataclass
class Practice:
    lesson: Entry
    card: str
    state: State
    on_chart: dict[str, str]
    attempts: dict[str, Attempt]
    now: int
    new: dict[str, Attempt] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)

    @property
    def skills(self) -> tuple[Skill, ...]:
        return aims_of(self.lesson).skills

    @property
    def wanted(self) -> tuple[Skill, ...]:
        """By the learner's route."""
        stop = route_through(self.lesson, self.state.route).stop_at(self.lesson)
        return stop.wanted if stop else self.skills

    @property
    def known(self) -> dict[str, Mastery]:
        return mastery(counted_answers(self.attempts))

    def _answers(self, start: str) -> list[Attempt]:
        return [each for id, each in self.attempts.items() if id.startswith(start)]

    def upcoming(self) -> tuple[str, Item] | None:
        """The id that the next answer will have, and its question. None when there is no more to ask."""
        seed, known = self.state.seed, self.known
        if self.state.mode == "out":
            start, paper = f"{TESTING_OUT}{self.lesson.slug}/{seed}/", short_test(self.skills, seed)
            given = self._answers(start)
            if len(given) >= len(paper) or not all(each.right for each in given):
                return None
            id = paper[len(given)]
            return f"{start}{len(given) + 1}", with_fresh_numbers(
                id, known[skills_by_question()[id].id], seed, self.now
            )
        start = f"skill/{self.lesson.slug}/{seed}/"
        number = len(self._answers(start)) + 1
        if self.card:
            right = {each.question for each in self.attempts.values() if each.right}
            left = [
                Item(id, seed + number) for id in aims_of(self.lesson).cards[self.card] if id not in right
            ]
        else:
            skills = self.wanted if self.state.mode == "route" else self.skills
            unshown = [each for each in skills if not known[each.id].is_shown or known[each.id].misses]
            left = [fresh_item(each, known[each.id], seed, self.now) for each in unshown[:1]]
        return (f"{start}{number}", left[0]) if left and self.state.mode else None

    def in_hand(self) -> tuple[str, Question, Attempt | None] | None:
        """The question on screen, with its answer if it has one."""
        if (attempt := self.attempts.get(self.state.answered)) and (asked := attempt.as_asked()):
            return self.state.answered, asked, attempt
        upcoming = self.upcoming()
        return upcoming and (upcoming[0], upcoming[1].drawn(), None)

    def take(self, control: str, sent: str) -> None:
        try:
            if control == ":start":
                mode, _, seed = sent.partition(" ")
                self._go(State(self.state.route, **read_link(State, {"mode": mode, "seed": seed})[0]))
            elif in_hand := self.in_hand():
                self._on_question(*in_hand, control, sent)
            self.refused.pop(control, None)
        except InputError as error:
            self.refused[control] = str(error)

    def _go(self, state: State) -> None:
        self.state, self.on_chart, self.refused = state, {}, {}

    def _on_question(
        self, id: str, question: Question, first: Attempt | None, control: str, sent: str
    ) -> None:
        """An action names the answer that it is for, so a late one cannot land on the next question."""
        chart, (about, _, given) = question.chart(self.on_chart), sent.partition(" ")
        is_open = not first or self.state.retry == "open"
        if chart and is_open and not control.startswith(":"):
            self.on_chart = write_link(chart.after(control, sent))
        elif about != f"{id}#{self.state.retry}":
            return
        elif control == ":next" and not is_open:
            self._go(replace(self.state, answered="", retry=""))
        elif is_open and (
            control == ":skip" or (control == ":answer" and self.refused.keys() <= {":answer"})
        ):
            self._mark(id, question, first, None if control == ":skip" else chart.given if chart else given)

    def _mark(self, id: str, question: Question, first: Attempt | None, given: str | None) -> None:
        """Only the first try is saved."""
        upcoming = self.upcoming()
        name = first.question if first else upcoming[1].id if upcoming else ""
        attempt = attempt_at(name, question, given, self.now)
        if first:
            return self._go(replace(self.state, retry="right" if attempt.right else "missed"))
        paper = short_test(self.skills, self.state.seed) if self.state.mode == "out" else ()
        self.attempts[id] = self.new[id] = structs.replace(attempt, paper=paper)
        self._go(replace(self.state, answered=id, retry="" if attempt.right else "open"))

    def screen(self) -> Json:
        in_hand, upcoming = self.in_hand(), self.upcoming()
        item = upcoming[1] if upcoming else None
        state = replace(
            self.state, asking=f"{item.id}/{item.seed}" if item and not self.state.answered else ""
        )
        name = (in_hand[2].question if in_hand[2] else item and item.id) if in_hand else ""
        skill = skills_by_question().get(name or "")
        shown: Json = {
            "query": write_link(state) | self.on_chart,
            "html": self._standing(skill, bool(in_hand)),
        }
        return shown | {"question": self._question(*in_hand, skill, bool(upcoming))} if in_hand else shown

    def _question(
        self, id: str, question: Question, first: Attempt | None, skill: Skill | None, more: bool
    ) -> Json:
        """After a miss come the diagnosis and a hint. The solution waits for a second try, or a press."""
        hint = question.html(question.hint or (skill.hint if skill else ""), for_katex)
        form = {"id": f"{id}#{self.state.retry}", "submit": "Check answer"}
        if not first:
            hinted = {"hint": "" if self.state.mode == "out" else hint, "skip": "I don't know"}
            return asking(question, self.on_chart) | form | hinted
        told = feedback(question, first, self.lesson)
        if skill and not first.right:
            told["link"] = {"href": step_link(skill), "label": f"Step {skill.step} of the story treats this"}
        if self.state.retry == "open":
            why = question.html(diagnosis(question, first), for_katex)
            told |= {"why": why + hint.replace("<p>", "<p><strong>Hint.</strong> ", 1), "solution": ""}
            again = {"submit": "Try again", "skip": "Show the solution", "feedback": told}
            return asking(question, self.on_chart) | form | again
        if self.state.retry == "right":
            told = {"verdict": "mended", "solution": told["solution"]}
        return (
            answered(question, first)
            | form
            | {"feedback": told, "next": "Next question" if more else "Finish"}
        )

    def _standing(self, skill: Skill | None, asking: bool) -> str:
        if self.card:
            right = {each.question for each in self.attempts.values() if each.right}
            ids = aims_of(self.lesson).cards[self.card]
            return render("card-practice.html", asking=asking, count=len(ids), left=len(set(ids) - right))
        tests = self._answers(f"{TESTING_OUT}{self.lesson.slug}/")
        return render(
            "practice.html",
            skills=self.skills,
            wanted=self.wanted,
            known=self.known,
            current=skill,
            asking=asking,
            mode=self.state.mode,
            to_show=TO_SHOW,
            test_length=len(short_test(self.skills, 0)),
            missed_test=any(not each.right and self.now - each.at < LATER for each in tests),
            onward=onward_from(self.lesson, self.state.route),
        )
