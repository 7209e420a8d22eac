"""The quiz question that is answered by placing a threshold."""

from itertools import pairwise

from maxent_core import questions
from maxent_core.kit import Chart, Handle, View, palette, parts, slider
from maxent_core.kit.numerals import fixed, short
from maxent_core.maths.splits import gain_curve
from maxent_core.questions import AnswerChart, Draws, Option, Picture, Template

WEIGHTS = range(1, 11)
CUTS = tuple(weight + 0.5 for weight in WEIGHTS[:-1])


def place_threshold(dogs: tuple[float, ...]) -> questions.Chart:
    """`dogs` has a 1 for each dog and a 0 for each cat, in order of weight."""
    gains = _gains(dogs)
    best = max(CUTS, key=gains.__getitem__)

    def option(cut: float) -> Option:
        outdone = 0 < _purest(dogs, cut) < _purest(dogs, best)
        why = " It has a pure child, but a larger one is to be had." if outdone else ""
        return Option(short(cut), f"That threshold gains {fixed(gains[cut], 3)} bits.{why}", cut == best)

    each = "; ".join(f"{short(cut)}: {fixed(gain, 3)}" for cut, gain in gains.items())
    return questions.Chart(
        "Ten pets are lined up by weight. Place the threshold that gives the greatest information gain.",
        tuple(map(option, CUTS)),
        Picture(ThresholdChart.name, (dogs,)),
        hint="Try the gaps where the class changes, and weight each child's entropy by its size.",
        solution=f"The best threshold is **{short(best)}**. The gain in bits at each threshold is {each}.",
    )


def _gains(dogs: tuple[float, ...]) -> dict[float, float]:
    return dict(zip(CUTS, gain_curve(list(WEIGHTS), dogs).gains.tolist(), strict=True))


def _purest(dogs: tuple[float, ...], cut: float) -> int:
    """The size of its largest pure child, or 0 if both are mixed."""
    return max(len(child) * (len(set(child)) == 1) for child in (dogs[: int(cut)], dogs[int(cut) :]))


def _pets(draws: Draws) -> questions.Chart:
    """Heavier pets are more often dogs. The best cut wins clearly, but leaves a mixture."""
    while True:
        dogs = tuple(int(draws.integer(0, 11) < kg) for kg in WEIGHTS)
        second, first = sorted(_gains(dogs).values())[-2:]
        if first - second > 0.08 and sum(a != b for a, b in pairwise(dogs)) > 2:
            return place_threshold(dogs)


class ThresholdChart(AnswerChart):
    name = "quiz-threshold"
    title = "Place the threshold"
    answer_in = "cut"
    unanswered = "Drag the threshold in among the pets first."
    shape = (len(WEIGHTS),)

    cut: float = slider(0.5, "Threshold (kg)", 0.5, CUTS[-1], 1.0, hint="Pets at or below it go left.")

    @property
    def given(self) -> str:
        return short(int(self.cut) + 0.5)  # the middle of the gap that it lies in

    def view(self) -> View:
        pets = {kg: "dog" if dog else "cat" for kg, dog in zip(WEIGHTS, self.rows[0], strict=True)}
        traces = []
        for row, (animal, colour) in enumerate((("cat", palette.DATA), ("dog", palette.SOLUTION))):
            weights = [kg for kg, pet in pets.items() if pet == animal]
            traces.append(parts.dots(weights, [row] * len(weights), f"{animal.title()}s", colour, 20))
        x, y = parts.axis("Weight (kg)", 0, 10.5, dtick=1), parts.labelled_axis("", ["Cat", "Dog"])
        figure = parts.figure(traces, x, y, shapes=[parts.upright(self.cut, palette.GUESS)])
        said = f"From 1 kg to 10 kg, the pets are: {', '.join(pets.values())}."
        chart = Chart(figure, said, handles=[Handle("cut", self.cut, 0.5, "x")], height=210)
        left = int(self.cut)
        return View([chart], sentence=f"This sends {left} to the left and {len(pets) - left} to the right.")


CHART_TEMPLATES = (Template("chart-threshold", 2, _pets),)
