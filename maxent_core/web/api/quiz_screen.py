"""What the quiz shows: its menus, and then a question, the results, or why there is nothing to review."""

import math
from collections.abc import Mapping
from contextlib import suppress

from maxent_core.errors import InputError
from maxent_core.kit.demo.link import write_link
from maxent_core.kit.numerals import counted
from maxent_core.questions import Question
from maxent_core.questions.question import Json
from maxent_core.quiz.attempt import Attempt, Attempts
from maxent_core.quiz.paper import Item
from maxent_core.quiz.resume import review_times, running_tests, unfinished
from maxent_core.quiz.sitting import MODES, TOPICS, Sitting
from maxent_core.syllabus.outline import LESSONS
from maxent_core.web.api.quiz_question import answered, asking, feedback
from maxent_core.web.prose import to_html

LEVELS = {1: "recall", 2: "apply", 3: "reason"}
DAY = 24 * 60 * 60


def link_to(sitting: Sitting) -> dict[str, str]:
    """It always names the mode, because a link with no parameters means "where I left off"."""
    return {"mode": sitting.mode} | write_link(sitting)


def screen(sitting: Sitting, on_chart: Mapping[str, str], attempts: Attempts, now: int) -> Json:
    menus: Json = {
        "modes": [[label, _way_into(mode, sitting.topic, attempts)] for mode, label in MODES.items()],
        "topics": list(TOPICS.items()) if sitting.has_topic else [],
    }
    if not sitting.length:
        return menus | {"note": _nothing_to_review(attempts, now)}
    if number := sitting.position(attempts):
        return menus | {"question": _question(sitting, number, on_chart, attempts)}
    return menus | {"results": _results(sitting, attempts)}


def _way_into(mode: str, topic: str, attempts: Attempts) -> dict[str, str]:
    if mode == "review":  # its questions are chosen when it is opened
        return {"mode": mode}
    fresh = Sitting(mode, "all" if mode == "check" else topic)
    return link_to(unfinished(attempts, f"{mode}/") or fresh)


def _nothing_to_review(attempts: Attempts, now: int) -> str:
    times = review_times(attempts).values()
    if running_tests(attempts) and min(times, default=math.inf) > now:
        return "Nothing is due. Your answers to a test count here once you have finished it."
    if not times:
        return "There is nothing to review yet. Questions come back here once they are missed, or due."
    if min(times) <= now:
        return "This link names no questions to review. Press “New questions” for those that are due."
    return (
        f"Nothing is due. Your next review is within {counted(math.ceil((min(times) - now) / DAY), 'day')}."
    )


def _question(sitting: Sitting, number: int, on_chart: Mapping[str, str], attempts: Attempts) -> Json:
    item, id = sitting.item(number, attempts), sitting.answer_id(number, attempts)
    question, rights, is_test = (
        _as_asked(item, attempts.get(id)),
        sitting.marks(attempts),
        sitting.mode == "test",
    )
    head = {
        "id": id,
        "number": number,
        "title": f"Question {number}" + ("" if sitting.mode == "practice" else f" of {sitting.length}"),
        "about": f"{item.lesson.title}, level {item.level} ({LEVELS[item.level]})",
        "score": "Feedback comes at the end" if is_test else f"Score: {sum(rights)} of {len(rights)}",
    }
    if id not in attempts:
        buttons = {"submit": "Submit answer" if is_test else "Check answer", "skip": "I don't know"}
        return head | asking(question, on_chart, with_hint=not is_test) | buttons
    return head | {
        **answered(question, attempts[id]),
        "feedback": {"verdict": "held"} if is_test else feedback(question, attempts[id], item.lesson),
        "next": "Next question" if sitting.after(number).position(attempts) else "See results",
    }


def _as_asked(item: Item, attempt: Attempt | None) -> Question:
    """As it was saved with its answer, if it was."""
    with suppress(InputError):  # a kind or a chart that has since been withdrawn
        return (attempt.as_asked() or item.drawn(released=True)) if attempt else item.drawn()
    return item.drawn()


def _results(sitting: Sitting, attempts: Attempts) -> Json:
    marked = [
        (sitting.item(k, attempts), attempts[sitting.answer_id(k, attempts)])
        for k in range(1, sitting.length + 1)
    ]
    rows = ["| Lesson | Right | What next |", "|---|---|---|"]
    for lesson in LESSONS:
        if rights := [attempt.right for item, attempt in marked if item.lesson == lesson]:
            advice = "Nothing missed" if all(rights) else f"Reread [{lesson.question}](./{lesson.address})"
            rows.append(f"| {lesson.title} | {sum(rights)} of {len(rights)} | {advice} |")
    questions = [
        {
            "id": sitting.answer_id(number, attempts),
            "title": f"Question {number}: {'right' if attempt.right else 'missed'}. {item.lesson.title}",
            "feedback": feedback(_as_asked(item, attempt), attempt, item.lesson),
            **answered(_as_asked(item, attempt), attempt),
        }
        for number, (item, attempt) in enumerate(marked, 1)
    ]
    return {
        "title": f"You scored {sum(attempt.right for _, attempt in marked)} out of {len(marked)}",
        "lessons": to_html("\n".join(rows)),
        "questions": questions,
    }
