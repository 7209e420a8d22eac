"""One question as quiz-question.js draws it. Nothing that tells the answer goes out before the feedback."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from maxent_core.errors import InputError
from maxent_core.questions import Question
from maxent_core.questions.question import Json
from maxent_core.questions.text import for_katex
from maxent_core.quiz.attempt import Attempt, read_attempts
from maxent_core.quiz.upgrade import upgraded
from maxent_core.syllabus.outline import Entry
from maxent_core.web.api.message import Message, Refusal
from maxent_core.web.api.payload import payload


def attempts_in(message: Message) -> dict[str, Attempt]:
    try:
        return upgraded(read_attempts(message.attempts))
    except InputError as error:
        raise Refusal(str(error)) from None


def asking(question: Question, query: Mapping[str, str], with_hint: bool = False) -> Json:
    """The question, and the means of answering it."""
    form = question.ask(for_katex) | {"hint": question.html(question.hint, for_katex) if with_hint else ""}
    return form | {"chart": payload(chart)} if (chart := question.chart(query)) else form


def answered(question: Question, attempt: Attempt) -> Json:
    """The question, with the answer fixed on its chart if it has one."""
    shown: Json = {"prompt": question.ask(for_katex)["prompt"], "closed": True}
    if blank := question.chart({}):
        chart = question.chart({blank.answer_in: attempt.given}) or blank
        view = replace(chart.view(), sentence="") if attempt.skipped else chart.view()
        shown["chart"] = payload(chart) | {"controls": [], "view": view}
    return shown


def feedback(question: Question, attempt: Attempt, lesson: Entry) -> Json:
    """`typed` is the learner's own text. The rest is HTML."""
    return question.explain(attempt.answer, attempt.right, for_katex) | {
        "verdict": "right" if attempt.right else "skipped" if attempt.skipped else "wrong",
        "why": question.html(diagnosis(question, attempt), for_katex),
        "link": {
            "href": f"./{question.link or lesson.address}",
            "label": f"{'See it in' if '?' in question.link else 'Reread'} “{lesson.title}”",
        },
    }


def diagnosis(question: Question, attempt: Attempt) -> str:
    with suppress(InputError):  # a skip, or an option that has since been withdrawn
        return verdict.diagnosis if (verdict := question.mark(attempt.answer)) else ""
    return ""
