"""Everything that the browser needs to draw one state of a demo."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from maxent_core.errors import MaxEntError
from maxent_core.kit.demo.controls import Control, Group, Slider
from maxent_core.kit.demo.link import private_names, write_link
from maxent_core.kit.demo.state import UNIT_SWITCH, Demo
from maxent_core.questions import Choice
from maxent_core.quiz.bank import prediction_of
from maxent_core.web.prose import to_html


def payload(demo: Demo) -> dict[str, Any]:
    link, tasks = write_link(demo.shared()), demo.tasks()
    return {
        "name": demo.name,
        "title": demo.title,
        "changed": bool(write_link(demo).keys() - {"unit"}),
        "link": {key: text for key, text in link.items() if key not in private_names(type(demo))},
        "unit": describe(UNIT_SWITCH, demo),
        "controls": [describe(control, demo) for control in demo.offered],
        "view": demo.safe_view(),
        "tasks": [{"id": task.id, "reached": task.reached, **_worded(prediction_of(task))} for task in tasks],
        "typed": bool(tasks) and demo.has_own_text(),  # which setting up a task would replace
        "python": _unless_faulty(demo.snippet),
        "problem": _unless_faulty(demo.problem_link),
        "commentary": to_html(demo.commentary()),
    }


@lru_cache(512)
def _worded(question: Choice) -> dict[str, Any]:
    """A task is marked once its goal is reached, so what is said of each prediction goes out with it."""
    options, right = [option.text for option in question.options], question.place or 0
    verdicts = (question.mark(question.read(str(k))) for k in range(len(options)))
    said = [
        "Your prediction was right." if verdict and verdict.right else f"The answer is “{options[right]}”."
        for verdict in verdicts
    ]
    return {
        "predict": question.prompt,
        "options": options,
        "attempt": question.hint,
        "said": said,
        "explain": question.solution,
    }


def _unless_faulty(write: Callable[[], str]) -> str | None:
    try:
        return write()
    except MaxEntError:  # the view says why
        return None


def describe(control: Control, demo: Demo) -> dict[str, Any]:
    described: dict[str, Any] = _without(control, "move", "sets") | {"kind": type(control).__name__}
    if control.value is None:
        described["value"] = vars(demo).get(control.id)
    if isinstance(control, Slider):
        described |= {"stops": control.stops, "uneven": bool(control.uneven)}
    if isinstance(control, Group):
        described |= {"controls": [describe(inner, demo) for inner in control.controls], "value": None}
    if "options" in described:  # as pairs: JavaScript would reorder keys that look like numbers
        described["options"] = list(described["options"].items())
    return described


def _without(record: object, *names: str) -> dict[str, Any]:
    return {name: value for name, value in vars(record).items() if name not in names}
