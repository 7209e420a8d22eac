"""One cat-or-dog prediction: how unsure it is, against how wrong it is."""

from maxent_core import cross_entropy, entropy
from maxent_core.course.snippet import script
from maxent_core.kit import Chart, Demo, Handle, Readout, Task, View, palette, selector, slider
from maxent_core.kit.arithmetic import operands
from maxent_core.kit.demo.grid import workbench_link
from maxent_core.kit.numerals import short
from maxent_core.lessons.cross_entropy import sentences
from maxent_core.lessons.cross_entropy.figures import LOSS_TOP, loss_curves

ANIMALS = {"cat": "A cat", "dog": "A dog"}


class LogLoss(Demo):
    name = "log-loss"
    title = "Score a cat-or-dog prediction"

    cat: float = slider(
        0.2, "Chance of cat", 0.0, 1.0, 0.01, hint="As the model sees it. The rest goes to dog."
    )
    animal: str = selector("cat", "The photo really shows", ANIMALS)

    @property
    def prediction(self) -> list[float]:
        return [self.cat, 1 - self.cat]

    @property
    def label(self) -> list[int]:
        """The truth as a distribution: all of it on the animal in the photo."""
        return [int(self.animal == animal) for animal in ANIMALS]

    @property
    def chance(self) -> float:
        """The probability given to the true animal."""
        return self.prediction[self.label.index(1)]

    def view(self) -> View:
        unit, loss, spread = self.unit, cross_entropy(self.label, self.prediction), entropy(self.prediction)
        grip = loss if loss <= LOSS_TOP else LOSS_TOP - 1  # on the curve, or just under the off-scale arrow
        chart = Chart(
            loss_curves(self.cat, self.animal == "cat", loss, spread, unit),
            f"The loss falls from infinity to zero as the {self.animal} is given more probability. Entropy "
            f"is zero at both ends. Here the loss is {unit.show(loss)} and the entropy {unit.show(spread)}.",
            handles=[Handle("cat", self.cat, unit.of(grip), "x")],
            height=300,
        )
        readouts = [
            Readout("Log loss", unit.show(loss), palette.SOLUTION),
            Readout("Entropy of the prediction", unit.show(spread), palette.PRIOR),
            Readout("Perplexity", sentences.perplexity(loss)),
        ]
        (power,) = operands(lambda h: h / unit.per_bit, [unit.of(loss)], write=sentences.perplexity)
        working = [
            f"loss = −{unit.log} q({self.animal}) = −{unit.log} {short(self.chance, 12)} = {unit.show(loss)}",
            f"perplexity = {unit.radix}^{power} = {sentences.perplexity(loss)}",
        ]
        sentence = sentences.about_prediction(self.animal, self.chance, loss, spread, unit)
        return View([chart], readouts, sentence, working=working)

    def tasks(self) -> list[Task]:
        return [
            Task("confident-mistake", round(self.chance, 9) == 0.01, goal={"cat": 0.01}),
            Task("perplexity-of-a-coin", self.cat == 0.5, goal={"cat": 0.5}),
        ]

    def problem_link(self) -> str:
        rows = zip(ANIMALS, self.label, self.prediction, strict=True)
        return workbench_link("distributions", [("Animal", "p", "q"), *rows])

    def snippet(self) -> str:
        return script(f"""\
label = {self.label}  # cat, dog
prediction = [{self.cat!r}, 1 - {self.cat!r}]
base = {self.unit.code}

loss = cross_entropy(label, prediction, base)
print(f"log loss   {{loss:.4f}} {self.unit}")
print(f"entropy    {{entropy(prediction, base):.4f}} {self.unit}")
print(f"perplexity {{np.power(base, loss):.4g}}")
""")
