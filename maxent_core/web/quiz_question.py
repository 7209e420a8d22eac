"""One question as quiz-question.js draws it, and the marking of what comes back.

Options go out by their place on the screen, and nothing that tells the answer goes out before the feedback.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from maxent_core.errors import InputError
from maxent_core.kit.concept import Concept
from maxent_core.kit.numeric import Numeric
from maxent_core.quiz.attempt import Attempt, read_attempts
from maxent_core.quiz.paper import Item
from maxent_core.web.message import Message, Refusal
from maxent_core.web.payload import payload
from maxent_core.web.prose import to_html, to_inline_html
from maxent_core.web.reading import in_words

Json = dict[str, Any]


def attempts_in(message: Message) -> dict[str, Attempt]:
    try:
        return read_attempts(message.attempts)
    except InputError as error:
        raise Refusal(str(error)) from None


def marked(item: Item, sent: str, now: int) -> Attempt:
    """`sent` is an option's place, typed text or a chart's answer. Raises InputError if it is none."""
    question = item.drawn()
    if not isinstance(question, Concept):
        return Attempt(item.id, item.mark(sent).right, sent.strip(), now)
    ids = {str(place): option.id for place, option in enumerate(question.options(item.seed))}
    return Attempt(item.id, item.mark(ids.get(sent, "")).right, "", now, ids[sent])


def asking(item: Item, query: Mapping[str, str], with_hint: bool = False) -> Json:
    """The question, and the means of answering it."""
    question = item.drawn()
    prompt = {"prompt": to_html(question.prompt)}
    if isinstance(question, Concept):
        return prompt | {"options": [to_inline_html(option.text) for option in question.options(item.seed)]}
    form: Json = prompt | {"hint": to_html(question.hint) if with_hint else ""}
    if isinstance(question, Numeric):
        form["box"] = {"label": question.instruction, "reading": question.box.query}
    if chart := item.chart(query):
        form["chart"] = payload(chart)
    return form


def answered(item: Item, attempt: Attempt) -> Json:
    """The question, with the answer fixed on its chart if it has one."""
    shown: Json = {"prompt": to_html(item.drawn().prompt), "closed": True}
    if blank := item.chart({}):
        chart = item.chart({blank.answer_in: attempt.given}) or blank
        view = replace(chart.view(), sentence="") if attempt.skipped else chart.view()
        shown["chart"] = payload(chart) | {"controls": [], "view": view}
    return shown


def feedback(item: Item, attempt: Attempt) -> Json:
    """`typed` is the learner's own text. The rest is the course's HTML."""
    question = item.drawn()
    if isinstance(question, Concept):
        option = question.option(attempt.chosen)
        said = {"chosen": to_inline_html(option.text)} if option else {"typed": attempt.given}
        solution = f"**The answer:** {question.right.text}\n\n" * (not attempt.right) + question.right.why
    else:
        said, solution = {"typed": attempt.given}, f"**Solution.** {question.solution}"
        said["read"] = _as_read(item, attempt)
    link = question.link if isinstance(question, Numeric) else ""
    return said | {
        "verdict": "right" if attempt.right else "skipped" if attempt.skipped else "wrong",
        "why": to_html(_diagnosis(item, attempt)),
        "solution": to_html(solution),
        "link": {
            "href": f"./{link or item.lesson.address}",
            "label": f"{'See it in' if '?' in link else 'Reread'} “{item.lesson.title}”",
        },
    }


def _as_read(item: Item, attempt: Attempt) -> str:
    """Nothing if it was typed just so, or if an earlier release read it otherwise and gave another mark."""
    question = item.drawn()
    with suppress(InputError):  # a skip
        if isinstance(question, Numeric) and item.mark(attempt.given).right == attempt.right:
            read = question.box.read(attempt.given)
            return "" if read.is_plain and read.written in attempt.given.replace("-", "−") else in_words(read)
    return ""


def _diagnosis(item: Item, attempt: Attempt) -> str:
    with suppress(InputError):  # a skip, or an option that has since been withdrawn
        return item.mark(attempt.chosen if isinstance(item.drawn(), Concept) else attempt.given).diagnosis
    return ""
