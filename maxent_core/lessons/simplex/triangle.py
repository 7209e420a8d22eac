"""The triangle: state up to two constraints, and drag a point over what they leave."""

from functools import lru_cache

import numpy as np

from maxent_core.course.snippet import print_amount, script
from maxent_core.errors import InfeasibleError
from maxent_core.kit import Chart, Control, Demo, Handle, Point, Readout, Switch, Task, View, palette
from maxent_core.kit.demo.grid import workbench_link
from maxent_core.kit.demo.link import choice, flag, number, numbers
from maxent_core.kit.numerals import short
from maxent_core.lazy import cached_property
from maxent_core.lessons.simplex import sentences
from maxent_core.lessons.simplex.features import FEATURES, KINDS, constraint_controls, stated_constraint
from maxent_core.lessons.simplex.figures import bars, triangle
from maxent_core.lessons.simplex.surface import surface
from maxent_core.lessons.simplex.tasks import triangle_tasks
from maxent_core.maths.arrays import Floats
from maxent_core.maths.feasible import FeasibleSet
from maxent_core.maths.simplex import bits, to_plane

SAME_POINT = 1e-5  # a link keeps six decimal places of the learner's point
SNAP = 0.055  # a line has no other stop this near to the answer, so that a hand can land on it

feasible_set = lru_cache(1024)(FeasibleSet)  # so that a drag of the point solves its problem once


class Triangle(Demo):
    name = "triangle"
    title = "Every distribution on three outcomes"

    kind1: str = choice("exact", KINDS)
    f1: str = choice("p1", FEATURES)
    value1: float = number(FEATURES["p1"].start[0], 0, 3)
    low1: float = number(FEATURES["p1"].start[1], 0, 3)
    high1: float = number(FEATURES["p1"].start[2], 0, 3)
    kind2: str = choice("off", KINDS)
    f2: str = choice("p2", FEATURES)
    value2: float = number(FEATURES["p2"].start[0], 0, 3)
    low2: float = number(FEATURES["p2"].start[1], 0, 3)
    high2: float = number(FEATURES["p2"].start[2], 0, 3)
    point: tuple[float, ...] = numbers((0.35, 0.525), 0, 1, 2, 2)  # the learner's p₁ and p₂
    surface: bool = flag(False)

    @cached_property
    def feasible(self) -> FeasibleSet:
        stated = (stated_constraint(k, vars(self)) for k in (1, 2))
        return feasible_set(tuple(filter(None, stated)))

    @cached_property
    def best(self) -> Floats | None:
        return self.feasible.solution.probabilities if self.feasible.solution else None

    @cached_property
    def guess(self) -> Floats | None:
        """The learner's point, carried along by the constraints so that it is always feasible."""
        if self.best is None:
            return None
        p = self.feasible.nearest(np.array([*self.point, 1 - sum(self.point)]))
        return self.best if abs(p - self.best).max() < SAME_POINT else p

    @property
    def on_answer(self) -> bool:
        return self.best is not None and self.guess is self.best

    @property
    def movable(self) -> bool:
        return len(self.feasible.corners) > 1

    def controls(self) -> list[Control]:
        controls: list[Control] = [constraint_controls(k, vars(self)) for k in (1, 2)]
        controls.append(Switch("surface", "Show entropy as a 3D surface"))
        if self.guess is not None and self.movable:
            points = self._stops()
            places, values = to_plane(points).round(6) + 0.0, points[:, :2].clip(0, 1).round(6)
            stops = dict(zip(map(tuple, places.tolist()), map(tuple, values.tolist()), strict=True))
            here = _place(self.guess)
            controls.append(
                Point("point", "Your point", list(stops), value=here, move=lambda at: {"point": stops[at]})
            )
        return controls

    def _stops(self) -> Floats:
        points = self.feasible.stops()
        if self.best is None or len(self.feasible.corners) > 2:
            return points
        away = abs(points - self.best).max(axis=1)
        kept = (away < SAME_POINT) | (away > SNAP)
        kept[[0, -1]] = True  # the line's ends
        return np.asarray(points[kept])

    def view(self) -> View:
        meaning = sentences.meaning(self.feasible)
        if self.best is None or self.guess is None:
            return View(self._charts(meaning), _readouts("—", "—", "—"), problem=meaning)
        most, mine, unit = float(bits(self.best)), float(bits(self.guess)), self.unit
        verdict = f" Your point gives up {short(unit.of(most - mine), 3)} {unit}. Drag it uphill."
        if self.on_answer:
            verdict = " Your point is there: every other feasible point has less entropy."
        said = meaning + verdict if self.movable else meaning
        readouts = _readouts(unit.show(most), unit.show(mine), sentences.active(self.feasible, self.best))
        table = sentences.constraint_table(self.feasible, self.best)
        return View(self._charts(meaning), readouts, said, tables=[table])

    def _charts(self, meaning: str) -> list[Chart]:
        best, guess = self.best, self.guess
        handles = [Handle("point", *_place(guess))] if guess is not None and self.movable else []
        heights = "There are no bars, because nothing is feasible."
        if best is not None and guess is not None:
            heights = (
                f"The MaxEnt point is {sentences.written(best)}. Your point is {sentences.written(guess)}."
            )
        about = f"A triangle with entropy contours. {meaning}"
        plan = Chart(triangle(self.feasible, guess, self.unit), about, handles=handles, share=12)
        if not self.surface:
            return [plan, Chart(bars(best, guess), heights)]
        about = f"Entropy as a hill over the triangle, highest at the uniform point. {meaning}"
        hill = Chart(surface(self.feasible, guess, self.unit), about, share=12)
        return [plan, hill, Chart(bars(best, guess), heights, height=200, share=0)]

    def tasks(self) -> list[Task]:
        return triangle_tasks(self.feasible, self.on_answer)

    def problem_link(self) -> str:
        stated = self.feasible.constraints
        targets = [c.low if c.exact else f"{c.low} to {c.high}" for c in stated]
        features = [c.feature for c in stated] or [(1, 2, 3)]  # a grid needs a column, even with no target
        headings = ["Outcome", *(f"f{k}" for k in range(1, len(features) + 1))]
        return workbench_link("maxent", [headings, ["target", *targets], *zip("123", *features, strict=True)])

    def snippet(self) -> str:
        if self.guess is None:
            raise InfeasibleError(sentences.meaning(self.feasible))
        constraints = self.feasible.constraints
        return script(f"""\
features = {[list(c.feature) for c in constraints]}  # each feature's value at outcomes 1, 2 and 3
targets = {[c.target for c in constraints]}  # a number is a line; (low, high) is a band
best = solve([1, 2, 3], features, targets)
print("MaxEnt point:", *(f"{{p:.3f}}" for p in best.probabilities))
{print_amount("its entropy", "best.entropy({base})", self.unit)}

yours = {self.guess.clip(0, 1).round(12).tolist()}
{print_amount("your entropy", "entropy(yours, {base})", self.unit)}
""")


def _readouts(most: str, mine: str, active: str) -> list[Readout]:
    return [
        Readout("Entropy at the MaxEnt point", most, palette.SOLUTION),
        Readout("Entropy at your point", mine, palette.GUESS),
        Readout("Active constraints", active, palette.CONSTRAINT),
    ]


def _place(p: Floats) -> tuple[float, float]:
    x, y = (to_plane(p).round(6) + 0.0).tolist()
    return x, y
