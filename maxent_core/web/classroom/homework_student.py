"""What a student does with homework. Their `device` is the secret of their personal link."""

import time
from collections.abc import Mapping

from orjson import Fragment

from maxent_core.classes import homework
from maxent_core.classes.homework import Homework, Student
from maxent_core.errors import InputError
from maxent_core.kit.demo.link import write_link
from maxent_core.questions import Question
from maxent_core.questions.question import Json
from maxent_core.quiz.attempt import Attempt, attempt_at
from maxent_core.quiz.paper import Item
from maxent_core.web.api import demos
from maxent_core.web.api.frames import to_json
from maxent_core.web.api.message import Message, Refusal, read_message
from maxent_core.web.api.quiz_question import answered, asking, diagnosis, feedback
from maxent_core.web.classroom.actions import Call, Role, action
from maxent_core.web.classroom.homework_teacher import named_homework

HELD = "Its mark and its solution appear here after the due time."
TOO_LATE = "The due time has passed, so your answer was not taken."
MISSED = "This question was not answered by the due time."


@action(Role.STUDENT, writes=True)
def homework_sign_up(call: Call) -> None:
    homework.sign_up(call.db, call.taught, call.device, call.name("name"), int(time.time()))


@action(Role.STUDENT)
def homework_mine(call: Call) -> Json:
    """Who the caller is, and how far they have got with each homework."""
    student, now = _student(call), int(time.time())
    return {
        "name": student.name,
        "id": student.id,
        "homeworks": [
            _progress(each, homework.attempts_of(call.db, each, student), now)
            for each in homework.homeworks_of(call.db, call.taught)
        ],
    }


@action(Role.STUDENT, writes=True)
def homework_question(call: Call) -> Json:
    """One question, after the message's events: moves on its chart, or ":answer". The first answer stands."""
    student, work, item = _question(call)
    message, now = _message(call), int(time.time())
    attempts, asked = (
        homework.attempts_of(call.db, work, student),
        homework.show(call.db, work, student, item),
    )
    on_chart, refused = message.query, dict[str, str]()
    for control, sent in message.events:
        if item.id in attempts or work.is_over(now):
            break
        chart = asked.chart(on_chart)
        try:
            if control == ":answer" and refused.keys() <= {":answer"}:
                attempts[item.id] = attempt = attempt_at(
                    item.id, asked, chart.given if chart else sent.partition(" ")[2], now
                )
                homework.record(call.db, work, student, attempt, diagnosis(asked, attempt))
            elif chart and not control.startswith(":"):
                on_chart = write_link(chart.after(control, sent))
            refused.pop(control, None)
        except InputError as error:
            refused[control] = str(error)
    question = _shown(work, item, asked, attempts.get(item.id), on_chart, now)
    if "missed" in question and any(control == ":answer" for control, _ in message.events):
        question["missed"] = TOO_LATE
    return {
        "query": on_chart,
        "refused": refused,
        "question": question | {"id": item.id, "submit": "Hand in this answer"},
        "homework": _progress(work, attempts, now),
    }


@action(Role.STUDENT)
def homework_frames(call: Call) -> Fragment:
    message = _message(call)
    student, work, item = _question(call)
    asked = homework.asked(call.db, work, student, item)
    if not (asked and (chart := asked.chart(message.query))):
        raise Refusal("That question has no chart.", 404)
    return Fragment(demos.frames(chart, message.frames))


def _student(call: Call) -> Student:
    if student := homework.find_student(call.db, call.taught, call.device):
        return student
    raise Refusal("You are not signed up in this class. Your teacher may have removed you.", 404)


def _question(call: Call) -> tuple[Student, Homework, Item]:
    student, work = _student(call), named_homework(call)
    return student, work, student.paper(work)[call.whole("number", 1, len(work.questions)) - 1]


def _message(call: Call) -> Message:
    return read_message(to_json({k: v for k, v in call.fields.items() if k in ("query", "events", "frames")}))


def _shown(
    work: Homework,
    item: Item,
    asked: Question,
    attempt: Attempt | None,
    on_chart: Mapping[str, str],
    now: int,
) -> Json:
    if attempt:
        told = feedback(asked, attempt, item.lesson)
        if work.holds_back(item.id, now):
            told = {"verdict": "held", "chosen": told.get("chosen"), "why": HELD}
        return answered(asked, attempt) | {"feedback": told}
    if work.is_over(now):
        blank = Attempt(item.id, False, "", now)
        return answered(asked, blank) | {
            "missed": MISSED,
            "solution": feedback(asked, blank, item.lesson)["solution"],
        }
    return asking(asked, on_chart, with_hint=True)


def _progress(work: Homework, attempts: Mapping[str, Attempt], now: int) -> Json:
    def mark(question: str) -> str:
        if question not in attempts:
            return "unanswered"
        return "held" if work.holds_back(question, now) else "right" if attempts[question].right else "wrong"

    marks = list(map(mark, work.questions))
    return {"id": work.id, "title": work.title, "due": work.due, "over": work.is_over(now), "marks": marks}
