"""The course's questions, gathered from its lessons."""

from functools import cache, lru_cache

from msgspec import structs

from maxent_core.kit import Task
from maxent_core.questions import Choice, Template
from maxent_core.syllabus.catalogue import part_of, questions_in
from maxent_core.syllabus.outline import LESSONS, Entry


def choices_of(lesson: Entry) -> tuple[Template, ...]:
    return questions_in(lesson, "questions.yaml")


def templates_of(lesson: Entry) -> tuple[Template, ...]:
    return part_of(lesson, "TEMPLATES", "templates")


def chart_templates_of(lesson: Entry) -> tuple[Template, ...]:
    return part_of(lesson, "CHART_TEMPLATES", "chart_question")


def questions_of(lesson: Entry) -> tuple[Template, ...]:
    return (*choices_of(lesson), *templates_of(lesson), *chart_templates_of(lesson))


@cache
def bank() -> dict[str, tuple[Entry, Template]]:
    return {question.id: (lesson, question) for lesson in LESSONS for question in questions_of(lesson)}


@cache
def _predictions() -> dict[str, Template]:
    return {each.id: each for lesson in LESSONS for each in questions_in(lesson, "tasks.yaml")}


def prediction_of(task: Task) -> Choice:
    """What a task asks, with its numbers filled in. Its hint says what to try."""
    return _filled(task.id, tuple(task.values.items()))


@lru_cache(512)
def _filled(id: str, values: tuple[tuple[str, object], ...]) -> Choice:
    written, fill = _predictions()[id].written, dict(values)
    assert isinstance(written, Choice)
    texts = [option.text.format_map(fill) for option in written.options]
    question = Choice.of(
        written.prompt.format_map(fill), texts, written.place, written.solution.format_map(fill)
    )
    return structs.replace(question, hint=written.hint.format_map(fill))
