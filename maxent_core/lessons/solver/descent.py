"""Be the optimiser: one multiplier, and the dual as a curve."""

from functools import lru_cache

import numpy as np

from maxent_core import entropy
from maxent_core.course.snippet import script
from maxent_core.kit import Button, Chart, Control, Demo, Handle, Readout, Task, View, palette, slider
from maxent_core.kit.demo.grid import workbench_link
from maxent_core.kit.numerals import fixed, short
from maxent_core.kit.units import Unit
from maxent_core.lazy import cached_property
from maxent_core.lessons.solver.figures import chances, die_bars, dual_curve
from maxent_core.lessons.solver.race_problem import FACES
from maxent_core.maths.dual import Dual

LOW, HIGH = -1.0, 2.5
STEP = 0.2
NEARLY_FLAT = 0.02


@lru_cache(64)
def _dual_for(mean: float) -> Dual:
    return Dual(FACES[None], np.array([mean]))


class Descent(Demo):
    name = "dual-curve"
    title = "Be the optimiser"

    lam: float = slider(-0.4, "Multiplier λ", LOW, HIGH, 0.025, hint="Or drag the ring along the curve.")
    mean: float = slider(4.5, "Target mean μ", 3, 7, 0.1)

    @cached_property
    def dual(self) -> Dual:
        return _dual_for(self.mean)

    @cached_property
    def slope(self) -> float:
        return float(self.dual.gradient(np.array([self.lam]))[0])

    def controls(self) -> list[Control]:
        onward = round(self.lam - STEP * self.slope, 6)
        leaves = not LOW <= onward <= HIGH
        hint = f"Subtracts {STEP} × the slope from λ."
        if leaves:
            hint = f"The next step would leave the chart, at λ = {short(onward)}. Move λ back to go on."
        step = Button("downhill", "Step downhill", {"lam": onward}, disabled=leaves, repeats=True, hint=hint)
        return [*super().controls(), step]

    def view(self) -> View:
        lam = np.array([self.lam])
        p, height = self.dual.probabilities(lam), self.dual.value(lam)
        curve = Chart(
            dual_curve(self.dual, self.lam, LOW, HIGH),
            f"At λ = {short(self.lam)} the dual is {fixed(height)} nats, with slope {fixed(self.slope)}.",
            handles=[Handle("lam", self.lam, round(height, 6), "x")],
            height=290,
        )
        readouts = [
            Readout("Dual g", f"{fixed(height)} nats", palette.SOLUTION),
            Readout("Mean E[x]", fixed(float(p @ FACES)), palette.GUESS),
            Readout("Slope, E[x] − μ", fixed(self.slope), palette.CONSTRAINT),
            Readout("Entropy of your p", self.unit.show(entropy(p))),
        ]
        die = Chart(die_bars(p, self.mean), chances(p), height=290)
        return View([curve, die], readouts, self._sentence())

    def _sentence(self) -> str:
        mean = short(self.mean, 16)
        if self.mean > 6:
            return (
                f"No die averages {mean}. E[x] stays below 6, so the slope stays below "
                f"{short(6 - self.mean)}: the dual falls without bound, and there is no answer."
            )
        if self.mean == 6:
            return (
                "Only a die that always shows 6 averages 6. The dual sinks towards 0 as λ grows, "
                "but no finite λ gets there."
            )
        if abs(self.slope) < NEARLY_FLAT:
            provided = "" if self.unit == Unit.NATS else ", once you switch that to nats too"
            return (
                f"The curve is flat here, or nearly: the mean is within {NEARLY_FLAT} of its target, {mean}. "
                f"Where the slope is exactly zero, the dual equals the entropy{provided}."
            )
        side, sign, way = ("above", "positive", "lower") if self.slope > 0 else ("below", "negative", "raise")
        advice = f"it is {sign}, so {way} λ to go downhill"
        if self.lam == HIGH and self.slope < 0:
            advice = "it is negative, but the bottom lies beyond this chart"
        return (
            f"The mean is {fixed(abs(self.slope))} {side} its target, {mean}. "
            f"The dual's slope is that miss, with a sign: {advice}."
        )

    def tasks(self) -> list[Task]:
        flat, negative = abs(self.slope) < NEARLY_FLAT, self.dual.value(np.array([self.lam])) < 0
        return [
            Task("dual-bottom", self.mean == 4.5 and flat, goal={"lam": 0.375}),
            Task("dual-fair", self.mean == 3.5 and flat, goal={"mean": 3.5, "lam": 0.0}),
            Task("dual-seven", self.mean == 7 and negative, goal={"mean": 7.0, "lam": 2.0}),
        ]

    def problem_link(self) -> str:
        return workbench_link("maxent", [["Face", "x"], ["mean", self.mean], ["1..6"]])

    def snippet(self) -> str:
        return script(f"""\
x, lam, mu = np.arange(1, 7), {self.lam!r}, {self.mean!r}
p = softmax(lam * x)  # exp(lam * x) / Z
print(f"dual: {{logsumexp(lam * x) - lam * mu:.4f}} nats")
print(f"mean: {{p @ x:.4f}}, slope: {{p @ x - mu:.4f}}")
""")
