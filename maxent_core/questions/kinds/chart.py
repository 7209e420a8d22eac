"""A choice that is made on a chart: its options are the answers that the chart can give."""

from collections.abc import Mapping

from msgspec import structs

from maxent_core.errors import InputError
from maxent_core.questions.draws import Draws
from maxent_core.questions.kinds.choice import Choice
from maxent_core.questions.picture import AnswerChart
from maxent_core.questions.question import Answer, Json, Question
from maxent_core.questions.text import Render


class Chart(Choice, frozen=True, tag="chart"):
    def __post_init__(self) -> None:
        if not self.picture:
            raise InputError("A question that is answered on a chart needs a picture.")

    def chart(self, query: Mapping[str, str]) -> AnswerChart:
        assert self.picture
        return self.picture.at(query)

    def draw(self, draws: Draws) -> Question:
        return self

    def ask(self, render: Render) -> Json:
        return Question.ask(self, render)

    def read(self, sent: str) -> Answer:
        if not self.chosen(Answer(sent)):
            raise InputError(self.chart({}).unanswered)
        return Answer(sent)

    def explain(self, answer: Answer, right: bool, render: Render) -> Json:
        return Question.explain(self, answer, right, render)

    def live(self) -> Question:
        """A phone shows the chart, and lists its answers."""
        prompt = self.prompt.removesuffix(" Pick it on the chart.")
        return structs.replace(Choice(**structs.asdict(self)), prompt=prompt)
