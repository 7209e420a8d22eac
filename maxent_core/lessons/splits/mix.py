"""Ten cats and dogs, and how the entropy of the group depends on the mix."""

from functools import cache

import numpy as np

from maxent_core import entropy, gini, label_entropy
from maxent_core.course.snippet import print_amount, script
from maxent_core.kit import Chart, Demo, Handle, Readout, Table, Task, View, palette, parts, slider, switch
from maxent_core.kit.demo.grid import workbench_link
from maxent_core.kit.numerals import counted, fixed, short
from maxent_core.kit.units import Unit
from maxent_core.lessons.splits.pets import pets

ANIMALS = 10
SHARES = np.linspace(0, 1, 201)


@cache
def entropy_curve(unit: Unit) -> parts.Part:
    heights = [entropy([p, 1 - p], unit.base) for p in SHARES]
    return parts.curve(ANIMALS * SHARES, heights, "Entropy", palette.SOLUTION)


GINI_CURVE = parts.curve(ANIMALS * SHARES, 2 * SHARES * (1 - SHARES), "Gini", palette.GUESS)
ERROR_CURVE = parts.curve([0, ANIMALS / 2, ANIMALS], [0, 0.5, 0], "Error rate", palette.PRIOR)


class Mix(Demo):
    name = "mix"
    title = "Mix ten cats and dogs"

    cats: int = slider(3, "Cats out of ten", 0, ANIMALS, 1, hint="The rest are dogs.")
    gini: bool = switch(
        False, "Show Gini impurity", hint="How often two picks differ, if the first is put back."
    )
    error: bool = switch(False, "Show error rate", hint="How often guessing the commoner animal is wrong.")

    @property
    def dogs(self) -> int:
        return ANIMALS - self.cats

    @property
    def labels(self) -> list[str]:
        return ["cat"] * self.cats + ["dog"] * self.dogs

    def view(self) -> View:
        bits = label_entropy(self.labels)
        group = f"{counted(self.cats, 'cat')} and {counted(self.dogs, 'dog')}"
        readouts = [
            Readout("Cats : dogs", f"{self.cats} : {self.dogs}"),
            Readout("Entropy", self.unit.show(bits), palette.SOLUTION),
        ]
        traces = [entropy_curve(self.unit)]
        rivals = [
            (self.gini, "Gini impurity", gini(self.labels), GINI_CURVE, palette.GUESS),
            (self.error, "Error rate", min(self.cats, self.dogs) / ANIMALS, ERROR_CURVE, palette.PRIOR),
        ]
        for shown, label, value, curve, colour in rivals:
            if shown:
                readouts.append(Readout(label, fixed(value, 2), colour))
                traces += [curve, parts.dots([self.cats], [value], "", colour)]
        counts = Table(
            "The group", ["Animal", "Count"], [["Cat", str(self.cats)], ["Dog", str(ANIMALS - self.cats)]]
        )
        charts = [
            Chart(pets(self.cats, ANIMALS), f"A drawing of {group}.", height=290, data=[counts]),
            self._curve(traces, bits),
        ]
        return View(charts, readouts, self._sentence(bits), working=[self._working(bits)])

    def _curve(self, traces: list[parts.Part], bits: float) -> Chart:
        height, overlaid = self.unit.of(bits), self.gini or self.error
        here = parts.dots([self.cats], [height], "This mix", palette.SOLUTION, showlegend=False)
        title = f"Impurity (entropy in {self.unit})" if overlaid else f"Entropy ({self.unit})"
        figure = parts.figure(
            [*traces, here],
            parts.axis("Cats out of ten", -0.3, ANIMALS + 0.3, dtick=1),
            parts.axis(title, 0, 1.08 * max(self.unit.of(1), 0.5 * overlaid)),
        )
        description = f"Entropy is an arch that peaks at an even mix. This mix has {self.unit.show(bits)}."
        return Chart(
            figure, description, handles=[Handle("cats", self.cats, height, "x")], height=290, share=2
        )

    def _sentence(self, bits: float) -> str:
        common = "cat" if self.cats > self.dogs else "dog"
        if not bits:
            return (
                f"Every animal is a {common}. The group is pure: a pick holds no surprise, so entropy is 0."
            )
        if self.cats == self.dogs:
            return f"An even mix is the hardest to guess. Two classes cannot exceed {self.unit.show(bits)}."
        return (
            f"Guess “{common}” and you are right {max(self.cats, self.dogs)} times in {ANIMALS}. "
            f"The group still has {bits:.0%} of the entropy of an even mix."
        )

    def _working(self, bits: float) -> str:
        shares = [short(count / ANIMALS) for count in (self.cats, self.dogs) if count]
        terms = " − ".join(f"{p} {self.unit.log} {p}" for p in shares)
        return f"H = −{terms} = {self.unit.show(bits)}"

    def tasks(self) -> list[Task]:
        return [
            Task("mix-peak", self.cats == 5, goal={"cats": 5}),
            Task("mix-stranger", self.cats == 1, goal={"cats": 1}),
            Task(
                "mix-rivals",
                self.gini and self.error and self.cats == 0,
                goal={"cats": 0, "gini": True, "error": True},
                start={"cats": 5},
            ),
        ]

    def problem_link(self) -> str:
        return workbench_link("distributions", [("Animal", "Count"), ("cat", self.cats), ("dog", self.dogs)])

    def snippet(self) -> str:
        gini_line = 'print(f"Gini impurity: {gini(animals):.2f}")\n' if self.gini else ""
        return script(f"""\
animals = ["cat"] * {self.cats} + ["dog"] * {self.dogs}
{print_amount("entropy", "label_entropy(animals, base={base})", self.unit)}
{gini_line}""")
