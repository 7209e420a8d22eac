"""The pictures of this lesson's story. Densities begin in story_density; here facts choose among them."""

from collections import Counter
from functools import cache

import numpy as np
from scipy import stats

from maxent_core.kit import Drawing, Readout, View, slider
from maxent_core.kit.numerals import fixed, short
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.drawing import Shape
from maxent_core.kit.pictures.palette import CONSTRAINT, DATA, GUESS, SOLUTION
from maxent_core.kit.wording import whole_percent
from maxent_core.lessons.gallery.families.counts import geometric
from maxent_core.lessons.gallery.families.lines import gaussian
from maxent_core.lessons.gallery.families.positive import exponential
from maxent_core.lessons.gallery.plot import BASE, TOP, Plot, legend
from maxent_core.lessons.gallery.story_density import CURVES, LATENESS, VARIANCE, Guess
from maxent_core.maths.families import Named
from maxent_core.questions import Choice

WAIT, PEOPLE = 3, 3
BELL = CURVES["bell"]
ARRIVALS = np.random.default_rng(14).standard_normal(200)
COLUMN = 0.2  # the minutes that one pile of dots covers
PILES = Plot.whole(-3.5, 3.5, 0.5)


@cache
def _dots() -> list[tuple[Shape, Shape]]:
    """Each bus's dot, before and after it falls. Its cell has an area of 1/N, so the pile is a density."""
    heights: Counter[int] = Counter()
    dots = []
    for k, late in enumerate(ARRIVALS):
        column = round(late / COLUMN)
        heights[column] += 1
        x, y = PILES.x(column * COLUMN), PILES.y((heights[column] - 0.5) / (len(ARRIVALS) * COLUMN))
        dots.append(
            (
                draw.disc(f"bus {k}", x, TOP - 20, 6, DATA, opacity=0),
                draw.disc(f"bus {k}", x, y, 6, DATA, opacity=1),
            )
        )
    return dots


class Samples(Guess):
    name = "story-arrivals"

    buses: int = slider(len(ARRIVALS), "Buses so far", 5, len(ARRIVALS), 5)

    def view(self) -> View:
        seen = ARRIVALS[: self.buses]
        shapes = [*PILES.axes(LATENESS, range(-3, 4), (0.2, 0.4)), *PILES.filled("curve", BELL, SOLUTION)]
        shapes += [pair[k < self.buses] for k, pair in enumerate(_dots()[: self.buses + 5])]
        near = int((abs(seen) < 1).sum())
        return View(
            drawing=Drawing(shapes, f"{self.buses} dots piled up under the bell."),
            readouts=[
                Readout("Their mean", fixed(seen.mean(), 2), DATA),
                Readout("Their variance", fixed(seen.var(), 2), DATA),
            ],
            sentence=f"{near} of {self.buses} buses, or {whole_percent(near / self.buses)}, "
            "came within a minute of their time. "
            f"The bell's area there is {whole_percent(1 - 2 * stats.norm.sf(1))}.",
        )


class Widening(Guess):
    name = "story-widening"

    variance: float = slider(VARIANCE, "Variance", 1, 9, 0.25)

    def view(self) -> View:
        bell, plot = gaussian(0, self.variance).closed_form, Plot.whole(-8, 8, 0.4)
        shapes = [*plot.axes(LATENESS, range(-8, 9, 2), (0.2, 0.4)), *plot.filled("curve", bell, SOLUTION)]
        return View(
            drawing=Drawing(shapes, f"A bell with a variance of {short(self.variance)}."),
            readouts=[
                Readout("Multiplier λ", fixed(-0.5 / self.variance, 3), CONSTRAINT),
                self.entropy_of("Entropy", bell.entropy),
            ],
            sentence=f"A variance of {short(self.variance)} "
            f"takes λ = −1 / (2 × {short(self.variance)}). The mean is still 0.",
        )


def _mean_mark(plot: Plot, mean: float) -> list[Shape]:
    x = plot.x(mean)
    return [
        draw.line("mean", [(x, BASE), (x, TOP + 50)], CONSTRAINT, 2, dash="9 4 2 4"),
        draw.label("mean text", x, TOP + 36, f"mean {short(mean)}", CONSTRAINT, draw.SMALL),
    ]


class Wait(Guess):
    name = "story-wait"

    mean: float = slider(WAIT, "Mean wait, in minutes", 2, 5, 0.1)

    def view(self) -> View:
        case, plot = exponential(self.mean), Plot.whole(0, 12, 0.5)
        best, hump = case.closed_form, Named(stats.gamma, 3, scale=self.mean / 3)
        shapes = [
            *plot.axes("Minutes of waiting", range(0, 13, 2), (0.2, 0.4)),
            *plot.filled("curve", best, SOLUTION),
        ]
        shapes += [plot.curve("rival", hump, GUESS), *_mean_mark(plot, self.mean)]
        shapes += legend({"Exponential": SOLUTION, "A hump": GUESS})
        return View(
            drawing=Drawing(shapes, "A curve that falls from 0, and a hump with the same mean."),
            readouts=[
                self.entropy_of("Exponential", best.entropy),
                self.entropy_of("A hump", hump.entropy, GUESS),
            ],
            sentence=f"Both average {short(self.mean)} minutes. "
            "The hump also claims that very short waits are rare.",
        )


class Queue(Guess):
    name = "story-queue"

    mean: float = slider(PEOPLE, "Mean number of people", 2, 5, 0.1)

    def view(self) -> View:
        case, plot, counts = geometric(self.mean), Plot.whole(-0.6, 12.6, 0.35), np.arange(13.0)
        best, poisson = case.closed_form, case.rivals["Poisson"]
        shapes = plot.axes("People in the queue", range(len(counts)), (0.1, 0.2, 0.3), "Chance")
        for law, colour, shift in ((best, SOLUTION, -16), (poisson, GUESS, 2)):
            for k, p in enumerate(law.density(counts)):
                shapes.append(
                    draw.box(f"{colour} {k}", plot.x(k) + shift, plot.y(p), 15, BASE - plot.y(p), colour)
                )
        shapes += legend({"Geometric": SOLUTION, "Poisson": GUESS})
        return View(
            drawing=Drawing(shapes, "Bars that fall from 0, beside bars that peak near the mean."),
            readouts=[
                self.entropy_of("Geometric", best.entropy),
                self.entropy_of("Poisson", poisson.entropy, GUESS),
            ],
            sentence=f"Both average {short(self.mean)} people. Each blue bar is about "
            f"{fixed(self.mean / (1 + self.mean), 2)} times the one before it.",
        )


COVER = Samples().view().drawing
POLL = Choice.of(
    f"On average your bus is on time, and its lateness in minutes has a variance of {VARIANCE}. That is all "
    "that you know. Which curve for its arrival time assumes the least?",
    ["A flat block", "A sharp spike with long tails", "A bell", "Two humps, one early and one late"],
    list(CURVES).index("bell"),
    f"The bell, or Gaussian, has {fixed(BELL.entropy, 2)} bits of entropy. "
    "No other curve with that mean and variance has as much.",
)
