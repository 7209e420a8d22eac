"""The questions, found by the name of their lesson's module.

`bank/<lesson>.py` lists CONCEPTS, of which the first two end the lesson.
`templates/<lesson>.py` lists TEMPLATES.
"""

from importlib import import_module

from maxent_core.course.outline import Entry
from maxent_core.quiz.concept import Concept
from maxent_core.quiz.on_chart import CHART_TEMPLATES, ChartTemplate
from maxent_core.quiz.template import Template

Question = Concept | Template | ChartTemplate


def concepts_of(lesson: Entry) -> tuple[Concept, ...]:
    return import_module(f"maxent_core.quiz.bank.{lesson.module}").CONCEPTS


def templates_of(lesson: Entry) -> tuple[Template, ...]:
    return import_module(f"maxent_core.quiz.templates.{lesson.module}").TEMPLATES


def questions_of(lesson: Entry) -> tuple[Question, ...]:
    on_chart = (question for question in CHART_TEMPLATES if question.lesson == lesson.slug)
    return (*concepts_of(lesson), *templates_of(lesson), *on_chart)
