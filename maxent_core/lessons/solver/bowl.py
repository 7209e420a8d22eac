"""The dual of the loaded die, drawn as a bowl with a ball in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from maxent_core.kit import Scale, Shape, Sheet, draw
from maxent_core.kit.numerals import short
from maxent_core.kit.pictures.bar_drawing import DIE
from maxent_core.kit.pictures.palette import CONSTRAINT, GUESS, PRIOR, SOLUTION
from maxent_core.lazy import cached_property
from maxent_core.maths.arrays import Floats
from maxent_core.maths.dual import Dual

LEFT, RIGHT, TOP, BASE = 48, 540, 30, 318


@dataclass(frozen=True)
class Bowl:
    dual: Dual  # with one constraint
    across: tuple[float, float]  # the stretch of λ that is drawn
    up: tuple[float, float]  # and of the dual

    @cached_property
    def x(self) -> Scale:
        return Scale(*self.across, LEFT, RIGHT)

    @cached_property
    def y(self) -> Scale:
        return Scale(*self.up, BASE, TOP)

    def height(self, lam: float) -> float:
        return self.dual.value(np.array([lam]))

    def slope(self, lam: float) -> float:
        return float(self.dual.gradient(np.array([lam]))[0])

    def curvature(self, lam: float) -> float:
        return float(self.dual.hessian(np.array([lam]))[0, 0])

    def place(self, lam: float) -> tuple[float, float]:
        return self.x(lam), self.y(self.height(lam))

    def _graph(self, lams: Floats, heights: Floats) -> list[tuple[float, float]]:
        """The points that fall on the sheet."""
        inside = (self.up[0] <= heights) & (heights <= self.up[1])
        across, up = map(self.x, lams[inside].tolist()), map(self.y, heights[inside].tolist())
        return list(zip(across, up, strict=True))

    def outline(self, lams: Iterable[float], heights: Iterable[float] = ()) -> list[Shape]:
        """The curve, with these values marked on its axes."""
        return list(_outline(self, tuple(lams), tuple(heights)))

    def draw_outline(self, lams: Sequence[float], heights: Sequence[float]) -> list[Shape]:
        grid = np.linspace(*self.across, 55)
        curve = self._graph(grid, self.dual.values(grid[:, None]))
        ground = [*curve, (RIGHT, BASE), (LEFT, BASE)]
        sheet = Sheet(draw.rules(self.y, {g: short(g) for g in heights}, LEFT, RIGHT))
        sheet.line("ground", ground, "none", fill=SOLUTION, opacity=0.14)
        sheet.line("bowl", curve, SOLUTION, 4)
        sheet.caption("across", RIGHT, BASE + 44, "multiplier λ", "end")
        sheet.caption("up", 8, 10, "height, in nats" if heights else "", "start")
        return sheet + [draw.caption(f"λ {lam}", self.x(lam), BASE + 18, short(lam)) for lam in lams]

    def ball(self, lam: float) -> Shape:
        return draw.disc("ball", *self.place(lam), 10, draw.INK)

    def trail(self, path: Sequence[float]) -> list[Shape]:
        places = [self.place(lam) for lam in path]
        prints = [draw.disc(f"print {k}", *place, 4.5, draw.INK) for k, place in enumerate(places)]
        return [draw.line("trail", places, draw.INK, 1.2), *prints, self.ball(path[-1])]

    def tangent(self, lam: float) -> Shape:
        lams = np.clip(lam + np.linspace(-0.22, 0.22, 12), *self.across)
        heights = self.height(lam) + self.slope(lam) * (lams - lam)
        return draw.line("tangent", self._graph(lams, heights), CONSTRAINT, 4)

    def parabola(self, lam: float) -> Shape:
        """It has the bowl's height, slope and curvature at `lam`."""
        away = np.linspace(*self.across, 55) - lam
        heights = self.height(lam) + self.slope(lam) * away + self.curvature(lam) * away**2 / 2
        return draw.line("parabola", self._graph(lam + away, heights), PRIOR, 3.5, dash="2 7")

    def flag(self, lam: float) -> list[Shape]:
        """The learner's own λ."""
        x, y = self.place(lam)
        beside, anchor = (x + 8, "start") if x < 400 else (x - 8, "end")
        return [
            draw.line("yours", [(x, y), (x, BASE)], GUESS),
            draw.label("yours text", beside, BASE - 13, "your λ", GUESS, draw.SMALL, anchor),
        ]

    def die(self, lam: float) -> list[Shape]:
        """The die that `lam` gives, small, in the hollow of the bowl."""
        sheet = Sheet()
        for k, p in enumerate(self.dual.probabilities(np.array([lam]))):
            sheet.box(f"bar {k}", 178 + 32 * k, 108 - 150 * p, 24, 150 * p, draw.SOFT)
            sheet.thing(f"face {k}", DIE[k], 190 + 32 * k, 125, 26)
        return sheet


_outline = lru_cache(16)(Bowl.draw_outline)  # it is the same in every frame
