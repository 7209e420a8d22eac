"""The pictures of a short story: three MaxEnt priors for an error, and what readings do to them."""

import math

import numpy as np
from scipy.special import softmax

from maxent_core.kit import Demo, Drawing, View, answers, selector, slider
from maxent_core.kit.numerals import counted, fixed, short
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.drawing import Scale, Shape
from maxent_core.kit.pictures.palette import DATA, GUESS, PRIOR, SOLUTION
from maxent_core.maths.arrays import Floats
from maxent_core.maths.shrinkage import GaussianPrior, LaplacePrior

LIMIT, MEAN_SQUARE = 2, math.pi / 2  # with these, all three priors have E[|w|] = 1
NOISE, READINGS, TRUTH = 2, 30, 3.0  # NOISE is a reading's standard deviation
W = np.arange(-12, 12, 0.01) + 0.005  # the midpoints of a fine grid of errors
LAPLACE = LaplacePrior(1)
PRIORS = {
    "flat": (abs(W) < LIMIT) / (2 * LIMIT),
    "bell": GaussianPrior(1 / MEAN_SQUARE).density(W),
    "peak": LAPLACE.density(W),
}
BITS = {"flat": math.log2(2 * LIMIT), "bell": LAPLACE.entropies()[1], "peak": LAPLACE.entropies()[0]}
KNOWN = {"flat": f"Within ±{LIMIT}", "bell": f"w² averages {fixed(MEAN_SQUARE, 2)}", "peak": "|w| averages 1"}
X = Scale(-6, 6, 20, 540)
DRAWN = np.flatnonzero(abs(W) < X.high)[::4]


def readings(truth: float, count: int) -> Floats:
    """The noise is seeded, so earlier readings stay put as more arrive."""
    return truth + NOISE * np.random.default_rng(0).standard_normal(READINGS)[:count]


def posterior(shape: str, seen: Floats) -> Floats:
    """The probability of each point of W: prior × likelihood, scaled to a total of 1."""
    likelihood = softmax(-((seen[:, None] - W) ** 2).sum(axis=0) / (2 * NOISE**2))
    product = PRIORS[shape] * likelihood
    return np.asarray(product / product.sum())


def _curve(key: str, heights: Floats, y: Scale, colour: str) -> list[Shape]:
    points = [(X(w), y(height)) for w, height in zip(W[DRAWN], heights[DRAWN], strict=True)]
    return [
        draw.line(
            f"{key} area", [*points, (X.end, y(0)), (X.start, y(0))], "none", fill=colour, opacity=0.18
        ),
        draw.line(key, points, colour, 3, dash="2 5" if colour == PRIOR else "none"),
    ]


def _axis() -> list[Shape]:
    ticks = [draw.caption(f"w {w}", X(w), 349, short(w)) for w in range(-6, 7, 2)]
    return [*ticks, draw.caption("across", 280, 370, "error w, in degrees")]


def _belief(shape: str, seen: Floats, bottom: float, top: float) -> list[Shape]:
    """A prior and its posterior, drawn to the same height."""
    before, after = PRIORS[shape], posterior(shape, seen)
    return [
        *_curve(f"prior {bottom}", before, Scale(0, before.max(), bottom, top), PRIOR),
        *_curve(f"posterior {bottom}", after, Scale(0, after[DRAWN].max(), bottom, top), SOLUTION),
    ]


def _evidence(seen: Floats, truth: float) -> list[Shape]:
    return [
        draw.line("truth", [(X(truth), 26), (X(truth), 310)], DATA, 2, dash="10 5"),
        draw.label("truth text", X(truth), 12, "true error", DATA, draw.SMALL),
        *(draw.disc(f"reading {k}", X(w), 318 + 7 * (k % 3), 4, DATA) for k, w in enumerate(seen)),
    ]


class Shapes(Demo):
    name = "story-prior-shapes"
    title = "Choose a prior"

    guess: str = answers("", "The shape that assumes least", {shape: shape.capitalize() for shape in PRIORS})

    def rows(self, notes: dict[str, str]) -> Drawing:
        shapes = _axis()
        for k, (shape, density) in enumerate(PRIORS.items()):
            bottom, colour = 110 * (k + 1), GUESS if shape == self.guess else PRIOR
            name = shape + (" (yours)" if shape == self.guess else "")
            shapes += _curve(shape, density, Scale(0, 0.5, bottom, bottom - 100), colour)
            shapes.append(draw.label(f"name {k}", 20, bottom - 50, name, colour, anchor="start"))
            shapes.append(draw.label(f"note {k}", 540, bottom - 50, notes.get(shape, ""), anchor="end"))
        return Drawing(shapes, " ".join(["Three priors round zero: flat, bell and peak.", *notes.values()]))

    def view(self) -> View:
        said = f"You chose “{self.guess}”. Now let entropy judge." if self.guess else "Choose a shape."
        return View(drawing=self.rows({}), sentence=said)


class Entropies(Shapes):
    name = "story-prior-entropies"

    def view(self) -> View:
        best = max(BITS, key=BITS.__getitem__)
        said = f"The {best} has the most entropy"
        if self.guess == best:
            said += ", as you guessed"
        elif self.guess:
            said += f", about {self.unit.show(BITS[best] - BITS[self.guess], 2)} more than your choice"
        notes = {shape: self.unit.show(bits, 2) for shape, bits in BITS.items()}
        return View(drawing=self.rows(notes), sentence=f"{said}.")


class Arriving(Demo):
    name = "story-readings-arrive"
    title = "From a prior to a posterior"

    known: str = selector("peak", "What you know", KNOWN, quiet=True)
    count: int = slider(READINGS, "Readings", 0, READINGS, 1)
    truth: float = slider(TRUTH, "True error", 0.0, TRUTH, 0.5)

    @property
    def seen(self) -> Floats:
        return readings(self.truth, self.count)

    def mean(self, shape: str) -> str:
        return fixed(float(posterior(shape, self.seen) @ W), 1)

    def view(self) -> View:
        shapes = [*_axis(), *_belief(self.known, self.seen, 305, 40), *_evidence(self.seen, self.truth)]
        said = f"With no readings, the posterior is just the prior: the “{self.known}” shape."
        if self.count:
            said = (
                f"After {counted(self.count, 'reading')} with a mean of {fixed(self.seen.mean(), 1)}, "
                f"the posterior’s mean is {self.mean(self.known)}."
            )
        return View(drawing=Drawing(shapes, f"A prior and its posterior. {said}"), sentence=said)


class Posteriors(Arriving):
    name = "story-three-posteriors"

    def view(self) -> View:
        shapes = _axis()
        for k, shape in enumerate(PRIORS):
            bottom = 115 + 95 * k
            shapes += _belief(shape, self.seen, bottom, bottom - 80)
            shapes.append(draw.label(f"name {k}", 20, bottom - 50, shape, anchor="start"))
        means = ", ".join(f"{shape} {self.mean(shape)}" for shape in PRIORS)
        said = f"After {counted(self.count, 'reading')}, the posterior means are: {means}."
        return View(drawing=Drawing([*shapes, *_evidence(self.seen, self.truth)], said), sentence=said)
