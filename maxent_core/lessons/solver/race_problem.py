"""The problem that the optimisers race on: six outcomes, a known mean, and a known chance of the last."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from maxent_core import InfeasibleError, Solution, solve
from maxent_core.lazy import cached_property
from maxent_core.maths import race
from maxent_core.maths.arrays import Floats
from maxent_core.maths.dual import Dual, contours

FACES = np.arange(1.0, 7.0)
LAST_CHANCE = 0.2
SCALES = {"die": (0, 1), "years": (1960, 10)}  # outcome = shift + stretch × face
RACERS = ("Gradient descent", "Iterative scaling", "L-BFGS-B", "Newton")


@dataclass(frozen=True, eq=False)
class Racecourse:
    dual: Dual
    across: tuple[float, float]  # the stretch of λ₁ on the map
    up: tuple[float, float] = (-2.6, 0.8)  # and of λ₂

    @cached_property
    def answer(self) -> Solution | None:
        """None if no distribution meets the targets."""
        try:
            return solve(FACES, self.dual.features, self.dual.targets.tolist())
        except InfeasibleError:
            return None

    @property
    def lowest(self) -> Floats | None:
        """The λ at which the dual is least, if there is one."""
        return None if self.answer is None else self.answer.multipliers

    @cached_property
    def stepless_runs(self) -> list[race.Run]:
        """The runs of the racers that need no step size."""
        methods = race.iterative_scaling, race.lbfgs, race.newton
        return [race.run(self.dual, method(self.dual)) for method in methods]

    @cached_property
    def outlines(self) -> list[Floats]:
        """Contours over a little more than the map, closer in height towards its lowest part."""
        across, up = (
            np.linspace(low - (high - low) / 50, high + (high - low) / 50, 131)
            for low, high in (self.across, self.up)
        )
        heights = self.dual.values(np.stack(np.meshgrid(across, up), axis=-1))
        levels = heights.min() + np.ptp(heights) * np.linspace(0.08, 0.9, 9) ** 2
        return contours(self.dual, across, up, levels)


@lru_cache(16)
def racecourse(scale: str, mean: float) -> Racecourse:
    """`mean` is in faces of the die, and is rescaled with them."""
    shift, stretch = SCALES[scale]
    features = np.array([shift + stretch * FACES, FACES == 6])
    dual = Dual(features, np.array([shift + stretch * mean, LAST_CHANCE]))
    return Racecourse(dual, (-0.4 / stretch, 1.4 / stretch))


@lru_cache(64)
def results(course: Racecourse, step: float) -> dict[str, race.Run]:
    descent = race.run(course.dual, race.gradient_descent(course.dual, step))
    return dict(zip(RACERS, [descent, *course.stepless_runs], strict=True))
