"""A forecaster's belief q against the true chances p of the weather."""

import math

import numpy as np

from maxent_core.course.snippet import script
from maxent_core.errors import InputError
from maxent_core.inputs import parse_numbers
from maxent_core.kit import Chart, Demo, Readout, Table, Task, View, numbers, palette
from maxent_core.kit.demo.controls import Button, Control, Group, Text
from maxent_core.kit.demo.grid import workbench_link
from maxent_core.kit.numerals import counted, fixed, short
from maxent_core.kit.pictures.bars import bar_handles, bar_sliders, normalised
from maxent_core.kit.wording import brief_chance
from maxent_core.lazy import cached_property
from maxent_core.lessons.cross_entropy import figures, sentences
from maxent_core.maths.arrays import Floats
from maxent_core.maths.divergence_terms import Cost, cost_of_belief

WEATHER = ("Sun", "Cloud", "Rain", "Snow")
TRUTH = (0.4, 0.3, 0.2, 0.1)
BELIEF = (0.7, 0.2, 0.07, 0.03)
EQUAL = (0.25, 0.25, 0.25, 0.25)
NO_SNOW = (0.5, 0.3, 0.2, 0.0)
CLOSE = 0.01  # a divergence, in any unit, that is near enough to zero to reach by dragging


def read_chances(typed: str) -> tuple[float, ...]:
    """Probabilities in proportion to one typed weight for each kind of weather."""
    weights = parse_numbers(typed, "weights", len(WEATHER))
    if len(weights) != len(WEATHER):
        raise InputError(
            "Give four numbers, for sun, cloud, rain and snow, such as 0.4, 0.3, 0.2, 0.1. "
            f"That was read as {counted(len(weights), 'number', 'numbers')}."
        )
    if min(weights) < 0 or max(weights) == 0:
        raise InputError("No number may be negative, and at least one must be above zero.")
    return tuple(float(f"{chance:.15g}") for chance in normalised([w / max(weights) for w in weights]))


class Forecast(Demo):
    name = "forecast"
    title = "Drag a belief against the truth"

    p: tuple[float, ...] = numbers(TRUTH, 0, 1, len(WEATHER), len(WEATHER))
    q: tuple[float, ...] = numbers(BELIEF, 0, 1, len(WEATHER), len(WEATHER))

    @cached_property
    def truth(self) -> Floats:
        return normalised(self.p)

    @cached_property
    def belief(self) -> Floats:
        return normalised(self.q)

    @cached_property
    def cost(self) -> Cost:
        return cost_of_belief(self.truth, self.belief)

    @cached_property
    def swapped(self) -> Cost:
        return cost_of_belief(self.belief, self.truth)

    def controls(self) -> list[Control]:
        beliefs = [Button("match", "Set q to p", {"q": self.p}), Button("equal", "Make q even", {"q": EQUAL})]
        hint = "Drag the bars, or type four weights. They are scaled to sum to 1."
        return [
            *_editors("p", "Truth p", self.truth),
            *_editors("q", "Belief q", self.belief, hint),
            Button("swap", "Swap p and q", {"p": self.q, "q": self.p}),
            Group("beliefs", "Beliefs to try", beliefs, layout="row", quiet=True),
        ]

    def view(self) -> View:
        cost, show = self.cost, self.unit.show
        readouts = [
            Readout("Entropy H(p)", show(cost.floor), palette.PRIOR),
            Readout("KL: D(p‖q)", show(cost.excess), palette.SOLUTION),
            Readout("Cross-entropy", show(cost.total)),
            Readout("Swapped: D(q‖p)", show(self.swapped.excess)),
            Readout("Perplexity", sentences.perplexity(cost.total)),
        ]
        sentence = sentences.about_belief(WEATHER, self.truth, self.belief, cost, self.unit)
        charts, working = [self._bars(), self._stacks()], [sentences.about_perplexity(cost.total)]
        return View(charts, readouts, sentence, working=working, tables=[self._terms()])

    def _bars(self) -> Chart:
        p, q, places = self.truth.tolist(), self.belief.tolist(), np.arange(len(WEATHER))
        handles = [
            *bar_handles("p", (places - figures.SHIFT).tolist(), p, palette.DATA),
            *bar_handles("q", (places + figures.SHIFT).tolist(), q),
        ]
        description = " ".join(
            f"{name}: truth {brief_chance(true)}, belief {brief_chance(believed)}."
            for name, true, believed in zip(WEATHER, p, q, strict=True)
        )
        return Chart(figures.paired_bars(WEATHER, p, q), description, handles=handles, height=300, share=1.3)

    def _stacks(self) -> Chart:
        show = self.unit.show
        description = " ".join(
            f"H({a}, {b}) is {show(cost.total)}: "
            f"entropy {show(cost.floor)} plus divergence {show(cost.excess)}."
            for a, b, cost in [("p", "q", self.cost), ("q", "p", self.swapped)]
        )
        return Chart(figures.stacks(self.cost, self.swapped, self.unit), description, height=300)

    def _terms(self) -> Table:
        rows = []
        for name, p, q in zip(WEATHER, self.truth.tolist(), self.belief.tolist(), strict=True):
            surprise = -math.log(q, self.unit.base) if q else math.inf
            rows.append([name, short(p, 4), short(q, 4), fixed(surprise), fixed(p * surprise if p else 0)])
        rows.append(["Sum", "1", "1", "", fixed(self.unit.of(self.cost.total))])
        header = ["Weather", "p", "q", f"Surprise, −{self.unit.log} q", "p × surprise"]
        return Table(f"The cross-entropy, term by term, in {self.unit}", header, rows)

    def tasks(self) -> list[Task]:
        on_floor = self.unit.of(self.cost.excess) < CLOSE
        swapped = self.truth[-1] == 0 and self.belief[-1] > 0 and math.isfinite(self.cost.excess)
        return [
            Task(
                "cross-entropy-floor", on_floor, goal={"q": TRUTH}, values={"close": CLOSE, "unit": self.unit}
            ),
            Task("rule-out-snow", self.truth[-1] > 0 and self.belief[-1] == 0, goal={"q": NO_SNOW}),
            Task("swap-the-roles", swapped, goal={"p": NO_SNOW, "q": TRUTH}, start={"q": NO_SNOW}),
        ]

    def problem_link(self) -> str:
        rows = zip(WEATHER, self.truth, self.belief, strict=True)
        return workbench_link("distributions", [("Weather", "p", "q"), *rows])

    def snippet(self) -> str:
        return script(f"""\
p = {_written(self.truth, 12)}  # the truth
q = {_written(self.belief, 12)}  # the belief
base = {self.unit.code}

print(f"H(p)       {{entropy(p, base):.4f}} {self.unit}")
print(f"D(p||q)    {{kl_divergence(p, q, base):.4f}} {self.unit}")
print(f"H(p, q)    {{cross_entropy(p, q, base):.4f}} {self.unit}")
print(f"D(q||p)    {{kl_divergence(q, p, base):.4f}} {self.unit}")
print(f"perplexity {{np.power(base, cross_entropy(p, q, base)):.4g}}")
""")


def _editors(field: str, label: str, chances: Floats, hint: str = "") -> list[Control]:
    """A box to type a distribution in, and the sliders behind its bars."""
    shown = _written(chances, 3).strip("[]")
    return [
        Text(field, label, value=shown, move=lambda typed: {field: read_chances(typed)}, hint=hint),
        *bar_sliders(field, chances.tolist(), [f"{label} for {name.lower()}" for name in WEATHER]),
    ]


def _written(chances: Floats, digits: int) -> str:
    return f"[{', '.join(f'{chance:.{digits}g}' for chance in chances)}]"
