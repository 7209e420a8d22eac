"""The quiz question that is answered by picking one of two distributions."""

import numpy as np

from maxent_core import questions
from maxent_core.kit import Button, Chart, Control, Handle, View, choice, palette, parts
from maxent_core.kit.numerals import fixed, percent
from maxent_core.maths.information import entropy
from maxent_core.questions import AnswerChart, Draws, Option, Picture, Template


def pick_distribution(a: tuple[float, ...], b: tuple[float, ...]) -> questions.Chart:
    best = "A" if entropy(a) > entropy(b) else "B"
    wider = "A" if _variance(a) > _variance(b) else "B" if _variance(b) > _variance(a) else ""
    spread = "That one has more variance, but entropy is not spread."
    return questions.Chart(
        "Which of these two distributions has more entropy? Pick it on the chart.",
        tuple(Option(name, spread if name == wider != best else "", name == best) for name in "AB"),
        Picture(PairChart.name, (a, b)),
        hint="Imagine sorting each set of bars by height. Where a bar stands makes no difference.",
        solution=f"A has {fixed(entropy(a), 3)} bits and B has {fixed(entropy(b), 3)} bits, so the answer is "
        f"**{best}**. Entropy depends on how even the heights are, and not on their order.",
    )


def _variance(p: tuple[float, ...]) -> float:
    return float(np.cov(range(len(p)), aweights=p, ddof=0))


def _pair(draws: Draws) -> questions.Chart:
    while True:
        a, b = ([draws.pick((1, 1, 2, 3, 5, 9)) for _ in range(6)] for _ in "ab")
        p, q = tuple(k / sum(a) for k in a), tuple(k / sum(b) for k in b)
        if abs(entropy(p) - entropy(q)) > 0.3:
            return pick_distribution(p, q)


class PairChart(AnswerChart):
    name = "quiz-pair"
    title = "Pick a distribution"
    answer_in = "pick"
    unanswered = "Pick A or B first."
    shape = 6, 6

    pick: str = choice("none", ["none", "A", "B"])

    @property
    def given(self) -> str:
        return self.pick

    def controls(self) -> list[Control]:
        return [Button(f"pick-{name}", f"Pick {name}", {"pick": name}) for name in "AB"]

    def view(self) -> View:
        charts = list(map(self._chart, "AB", self.rows))
        picked = (
            "Press the ring above one of them." if self.pick == "none" else f"You have picked {self.pick}."
        )
        return View(charts, sentence=picked)

    def _chart(self, name: str, p: tuple[float, ...]) -> Chart:
        bars = parts.bars(range(1, 7), p, name, palette.GUESS if self.pick == name else palette.PRIOR)
        x, y = parts.axis("Outcome", 0.4, 6.6, dtick=1), parts.axis("Probability", 0, 0.8)
        said = f"Distribution {name}: {', '.join(map(percent, p))}."
        figure = parts.figure([bars], x, y, showlegend=False)
        return Chart(figure, said, name, [Handle(f"pick-{name}", 3.5, 0.74)], height=210)


CHART_TEMPLATES = (Template("chart-more-entropy", 1, _pair),)
