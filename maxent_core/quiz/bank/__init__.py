"""The questions. The module named after a lesson lists them in CONCEPTS; the first two end the lesson."""

from importlib import import_module

from maxent_core.course.outline import Entry
from maxent_core.quiz.concept import Concept


def concepts_of(lesson: Entry) -> tuple[Concept, ...]:
    return import_module(f"maxent_core.quiz.bank.{lesson.module}").CONCEPTS
