"""Which link parameters each page takes."""

from typing import Any

from maxent_core.questions.picture import CHARTS
from maxent_core.quiz.bank import bank
from maxent_core.quiz.sitting import Sitting
from maxent_core.syllabus.catalogue import demos_of
from maxent_core.syllabus.outline import Entry


def linked_from(page: Entry) -> tuple[Any, ...]:
    """Every class whose fields are in the page's address."""
    if page.slug != "quiz":
        return demos_of(page)
    bank()  # which declares the charts
    return (Sitting, *sorted(CHARTS.values(), key=lambda chart: chart.answer_in))
