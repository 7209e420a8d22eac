"""The pictures of a short story: training loss falls, held-out loss turns up, and a test set comes last."""

from maxent_core.kit import Button, Control, Demo, Drawing, Readout, View, answers, choice, flag, slider
from maxent_core.kit.demo.fields import answer_row
from maxent_core.kit.numerals import fixed
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.drawing import Scale, Shape
from maxent_core.kit.pictures.palette import DATA, GUESS, PRIOR, SOLUTION
from maxent_core.lessons.sentiment.model_selection import SIZES, Losses, losses
from maxent_core.maths.paired_comparison import margin

ANSWERS = {str(size): str(size) for size in SIZES}
CURVES = (("Training", PRIOR, "2 6"), ("Held-out", SOLUTION, "none"), ("Test", DATA, "10 5"))
TRAINING, HELD_OUT, TEST = range(len(Losses._fields))
X, Y = Scale(0, len(SIZES) - 1, 104, 468), Scale(0, 1.45, 320, 44)


def loss(size: int, sample: int) -> float:
    return float(losses()[size][sample].mean())


def best(sample: int) -> int:
    return min(SIZES, key=lambda size: loss(size, sample))


def _place(size: int, sample: int) -> tuple[float, float]:
    return X(SIZES.index(size)), Y(loss(size, sample))


def _curve(sample: int, models: int) -> list[Shape]:
    (name, colour, dash), points = CURVES[sample], [_place(size, sample) for size in SIZES[:models]]
    shapes = [draw.line(name, points, colour, 3.5, dash=dash)]
    shapes += [draw.disc(f"{name} {k}", x, y, 5, colour) for k, (x, y) in enumerate(points)]
    if models == len(SIZES):
        shapes.append(draw.label(f"{name} label", X.end + 10, points[-1][1], name, colour, 18, "start"))
    return shapes


def _marker(answer: str, words: str) -> list[Shape]:
    if not answer:
        return []
    x = X(SIZES.index(int(answer)))
    return [
        draw.line("marker", [(x, Y.start), (x, Y.end + 8)], GUESS),
        draw.label("marker label", x, Y.end - 4, words, GUESS, draw.SMALL),
    ]


class HowMany(Demo):
    name = "story-how-many-features"
    title = "Choose a model"

    guess: str = answers("", "Number of features", ANSWERS)

    def view(self) -> View:
        said = f"You back {self.guess} features." if self.guess else "Choose a number of features below."
        return View(drawing=self._graph([len(SIZES)], _marker(self.guess, "your guess")), sentence=said)

    def _graph(self, models: list[int], marks: list[Shape]) -> Drawing:
        """`models` says how many points to draw of each curve, in the order of CURVES."""
        shapes = draw.rules(Y, {bits: self.unit.show(bits, 2) for bits in (0, 0.5, 1)}, X.start - 8, X.end)
        shapes += [draw.label(f"size {n}", X(k), 340, str(n), draw.SOFT, 18) for k, n in enumerate(SIZES)]
        shapes.append(draw.label("across", 286, 366, "Number of features", draw.SOFT))
        shapes.append(draw.label("up", 4, 12, "Log loss: lower is better", draw.SOFT, anchor="start"))
        told = []
        for sample, count in enumerate(models):
            shapes += _curve(sample, count)
            values = (f"{size}, {self.unit.show(loss(size, sample), 2)}" for size in SIZES[:count])
            told.append(f"{CURVES[sample][0]} loss by number of features: {'; '.join(values)}.")
        return Drawing([*shapes, *marks], " ".join(told))

    def _readout(self, size: int, sample: int) -> Readout:
        name, colour, _ = CURVES[sample]
        return Readout(f"{name} loss", self.unit.show(loss(size, sample), 2), colour)


class TurnsUp(HowMany):
    name = "story-loss-turns-up"

    models: int = slider(len(SIZES), "Models scored", 1, len(SIZES), 1)

    def view(self) -> View:
        size = SIZES[self.models - 1]
        drawing = self._graph([len(SIZES), self.models], _marker(self.guess, "your guess"))
        readouts = [Readout("Features", str(size)), *(self._readout(size, k) for k in (TRAINING, HELD_OUT))]
        return View(drawing=drawing, readouts=readouts, sentence=self._sentence(size))

    def _sentence(self, size: int) -> str:
        if size != SIZES[-1]:
            return f"With {size} features, the held-out loss is {self.unit.show(loss(size, HELD_OUT), 2)}."
        least = best(HELD_OUT)
        said = f"Held-out loss is least with {least} features: {self.unit.show(loss(least, HELD_OUT), 2)}."
        if self.guess == str(least):
            return f"{said} That was your guess."
        if self.guess:
            mine = self.unit.show(loss(int(self.guess), HELD_OUT), 2)
            return f"{said} Your guess, {self.guess} features, scores {mine}."
        return said


class Commit(HowMany):
    name = "story-open-the-test-set"

    pick: str = choice("", ["", *ANSWERS])
    opened: bool = flag(False)

    def controls(self) -> list[Control]:
        opener = Button("opened", "Open the test set", {"opened": True}, disabled=self.done or not self.pick)
        return [answer_row("pick", "Number of features", ANSWERS, self.pick, disabled=self.done), opener]

    @property
    def done(self) -> bool:
        return self.opened and bool(self.pick)

    def view(self) -> View:
        marks, models = _marker(self.pick, "your model"), [len(SIZES)] * 2
        if not self.done:
            said = f"You have picked {self.pick} features. Once you open the test set, your choice is final."
            return View(
                drawing=self._graph(models, marks), sentence=said if self.pick else "Pick your model."
            )
        size = int(self.pick)
        (x, y), mean, half = _place(size, TEST), loss(size, TEST), margin(losses()[size].test)
        marks.append(draw.line("interval", [(x, Y(mean - half)), (x, Y(mean + half))], DATA, 4))
        marks.append(draw.box("test", x - 8, y - 8, 16, 16, DATA))
        said = (
            f"Your model’s test loss is {fixed(self.unit.of(mean), 2)} ± {self.unit.show(half, 2)}, "
            "with a rough 95% interval. That is the figure to report."
        )
        readouts = [self._readout(size, sample) for sample in (TRAINING, HELD_OUT, TEST)]
        return View(drawing=self._graph(models, marks), readouts=readouts, sentence=said)


class Hindsight(HowMany):
    name = "story-every-test-loss"

    def view(self) -> View:
        said = f"On the test set, the least loss comes with {best(TEST)} features"
        mine = f". Your first guess was {self.guess}." if self.guess else "."
        drawing = self._graph([len(SIZES)] * 3, _marker(self.guess, "your guess"))
        return View(drawing=drawing, sentence=said + mine)
