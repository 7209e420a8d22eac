"""The first pictures of the story: a shop's mix of cats, birds and fish becomes a point in a triangle."""

import numpy as np

from maxent_core.kit import Control, Demo, Handle, Point, Readout, Slider, View, slider
from maxent_core.kit.demo.link import flag, integer, numbers
from maxent_core.kit.demo.view import Drawing
from maxent_core.kit.numerals import short
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.bar_drawing import Bars
from maxent_core.kit.pictures.drawing import Scale
from maxent_core.kit.pictures.palette import CONSTRAINT, GUESS, SOLUTION
from maxent_core.lessons.simplex import sheet
from maxent_core.lessons.simplex.sheet import PETS, mix, share
from maxent_core.maths.arrays import Floats
from maxent_core.maths.feasible import Constraint
from maxent_core.maths.simplex import UNIFORM, bits, lattice, to_plane

LEGS, MEAN = (4, 2, 0), 2.5
LINE = Constraint(1, LEGS, MEAN, MEAN)
NO_FISH, NO_BIRDS = sorted(LINE.strip, key=lambda p: p[2])
MOST_FISH = float(100 * NO_BIRDS[2])  # in per cent, as is the next
FIRST_FISH = 10.0
SPOTS = lattice(10)
ROAMING = {(x, y): k for k, (x, y) in enumerate(to_plane(np.vstack([SPOTS, UNIFORM])).round(6).tolist())}


def on_line(fish: float) -> Floats:
    """The mix that averages MEAN legs, with this percentage of fish."""
    return np.asarray(NO_FISH + (NO_BIRDS - NO_FISH) * fish / MOST_FISH).clip(0, 1)


class Guess(Demo):
    name = "story-pets"
    title = "Cats, birds and fish"

    guess: tuple[float, ...] = numbers((), 0, MOST_FISH, 0, 1)  # the percentage of fish, once it is chosen

    @property
    def fish(self) -> float:
        return self.guess[0] if self.guess else FIRST_FISH

    @property
    def mine(self) -> Floats:
        return on_line(self.fish)

    @property
    def whose(self) -> str:
        return "Your mix" if self.guess else "The orange mix"

    def controls(self) -> list[Control]:
        label, value = "Fish, in per cent", self.fish
        return [
            Slider(
                "guess", label, 0, MOST_FISH, 0.5, value=value, move=lambda at: {"guess": (at,)}, hidden=True
            )
        ]

    def view(self) -> View:
        p, bars, x, y = self.mine, Bars(0.75, PETS), Scale(0, MOST_FISH, 110, 450), 356
        shapes = [
            *bars.ground(),
            *bars.bars("mix", p, GUESS, texts=[share(each) for each in p]),
            *(
                draw.caption(f"legs {n}", bars.x(k) + 26, 304, f"{n} legs", "start")
                for k, n in enumerate(LEGS, 1)
            ),
            draw.line("line", [(x.start, y), (x.end, y)], CONSTRAINT, 4),
            draw.label("first end", x.start - 20, y, "No fish", CONSTRAINT, anchor="end"),
            draw.label("last end", x.end + 20, y, "No birds", CONSTRAINT, anchor="start"),
            draw.disc("point", x(self.fish), y, 10, GUESS),
        ]
        level = Scale(0, draw.HEIGHT, 0, draw.HEIGHT)
        picture = Drawing(shapes, f"Bars for {mix(p)}.", [Handle("guess", self.fish, y, "x")], x, level)
        terms = " + ".join(f"{short(round(each, 3))} × {n}" for each, n in zip(p, LEGS, strict=True))
        return View(drawing=picture, sentence=f"This mix averages {terms} = {MEAN} legs.")

    def entropy_of(self, label: str, level: float, colour: str = SOLUTION) -> Readout:
        return Readout(label, self.unit.show(level, 2), colour)


class Meeting(Guess):
    name = "story-bars-meet"

    moved: int = slider(100, "Bars moved, in per cent", 0, 100, 4)

    def view(self) -> View:
        p, met = self.mine, self.moved == 100
        shapes = [*sheet.triangle(), *sheet.bars(p), *sheet.struts(p, self.moved / 100)]
        shapes += [sheet.point(p, GUESS)] * met
        said = f"{self.whose}, {mix(p)}, is {'now a single point' if met else 'three bars'}."
        return View(drawing=Drawing(shapes, f"A triangle, and bars for {mix(p)}."), sentence=said)


class Roaming(Guess):
    name = "story-roaming"

    hill: bool = flag(False)
    spot: int = integer(SPOTS.round(1).tolist().index([0.6, 0.3, 0.1]), 0, len(SPOTS))  # the last is uniform

    def controls(self) -> list[Control]:
        stops = list(ROAMING)
        return [
            Point("spot", "The point", stops, value=stops[self.spot], move=lambda at: {"spot": ROAMING[at]})
        ]

    def view(self) -> View:
        p = SPOTS[self.spot] if self.spot < len(SPOTS) else UNIFORM
        marks = [*sheet.hill(), *sheet.ring(float(bits(p)), GUESS)] if self.hill else sheet.struts(p)
        shapes = [*sheet.triangle(), *marks, *sheet.bars(p), sheet.point(p, GUESS)]
        handles = [Handle("spot", *list(ROAMING)[self.spot])]
        return View(
            drawing=Drawing(shapes, f"The point for {mix(p)}.", handles, sheet.X, sheet.Y),
            readouts=[self.entropy_of("Entropy here", float(bits(p)), GUESS)] * self.hill,
            sentence=self._sentence(p),
        )

    def _sentence(self, p: Floats) -> str:
        if p is UNIFORM:
            return "At the centre, the three pets are equally likely." + (
                " No point is higher." if self.hill else ""
            )
        if p.max() == 1:
            return f"At this corner, every pet is a {PETS[p.argmax()]}." + (
                " There is no uncertainty." if self.hill else ""
            )
        if self.hill:
            return "Every mix on the dashed contour has the same entropy as this one."
        if p.min() == 0:
            return f"On this side, the shop never sells a {PETS[p.argmin()]}."
        return f"This point is {mix(p)}."
