"""The picture that a question is about. A lesson draws it, from numbers that the question stores."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Annotated, ClassVar

from msgspec import Meta

from maxent_core.errors import InputError
from maxent_core.kit.demo.link import read_link
from maxent_core.kit.demo.state import Demo
from maxent_core.kit.demo.view import View
from maxent_core.questions.question import Record

Rows = tuple[tuple[Annotated[float, Meta(ge=0, le=1)], ...], ...]
CHARTS: dict[str, type["AnswerChart"]] = {}  # by name


class AnswerChart(Demo):
    """It must show nothing that would give the answer away."""

    answer_in: ClassVar[str]  # the link parameter that holds the learner's answer
    unanswered: ClassVar[str]  # what to say when that holds none
    shape: ClassVar[tuple[int, ...]]  # the length of each row

    rows: Rows = field(kw_only=True)

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        CHARTS[cls.name] = cls

    @property
    def given(self) -> str:
        """The answer as it is marked and saved: a value of that parameter."""
        raise NotImplementedError


class Picture(Record, frozen=True):
    name: str  # of its AnswerChart
    rows: Rows

    def __post_init__(self) -> None:
        if self.name not in CHARTS or tuple(map(len, self.rows)) != CHARTS[self.name].shape:
            raise InputError("The course has no picture of that name and size.")

    def at(self, query: Mapping[str, str]) -> AnswerChart:
        kind = CHARTS[self.name]
        return kind(**read_link(kind, query)[0], rows=self.rows)

    def still(self) -> View:
        """With nothing to press or drag."""
        return View([replace(chart, handles=()) for chart in self.at({}).view().charts])
