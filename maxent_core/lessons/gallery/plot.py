"""A density drawn on part of the story's sheet."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from maxent_core.kit.numerals import short
from maxent_core.kit.pictures import drawing as draw
from maxent_core.kit.pictures.drawing import Scale, Shape
from maxent_core.kit.pictures.palette import tint
from maxent_core.maths.families import Distribution

LEFT, RIGHT, TOP, BASE = 50, 540, 36, 316


@dataclass(frozen=True)
class Plot:
    x: Scale
    y: Scale

    @classmethod
    def whole(cls, low: float, high: float, top: float) -> "Plot":
        """One that fills the sheet."""
        return cls(Scale(low, high, LEFT, RIGHT), Scale(0, top, BASE, TOP))

    def ground(self, key: str, ticks: Mapping[float, str]) -> list[Shape]:
        base = self.y.start
        return [draw.line(key, [(self.x.start, base), (self.x.end, base)], draw.SOFT, 1.5)] + [
            draw.caption(f"{key} {at}", self.x(at), base + 16, text) for at, text in ticks.items()
        ]

    def axes(self, across: str, ticks: range, heights: tuple[float, ...], up: str = "Density") -> list[Shape]:
        return [
            *draw.rules(self.y, {height: short(height) for height in heights}, LEFT, RIGHT),
            *self.ground("ground", {at: short(at) for at in ticks}),
            draw.label("across", (LEFT + RIGHT) / 2, BASE + 46, across, draw.SOFT),
            draw.caption("up", 8, 10, up, "start"),
        ]

    def curve(self, key: str, law: Distribution, colour: str) -> Shape:
        return draw.line(key, self._points(law, self.x.low, self.x.high), colour, 3)

    def area(
        self, key: str, law: Distribution, colour: str, ends: tuple[float, float] | None = None
    ) -> Shape:
        low, high = ends or (self.x.low, self.x.high)
        outline = [(self.x(low), self.y.start), *self._points(law, low, high), (self.x(high), self.y.start)]
        return draw.line(key, outline, "none", fill=tint(colour, 0.25))

    def filled(self, key: str, law: Distribution, colour: str) -> list[Shape]:
        return [self.area(f"{key} area", law, colour), self.curve(key, law, colour)]

    def _points(self, law: Distribution, low: float, high: float) -> list[tuple[float, float]]:
        x = np.linspace(low, high, 161)
        return [(self.x(at), self.y(p)) for at, p in zip(x.tolist(), law.density(x).tolist(), strict=True)]


def legend(entries: Mapping[str, str]) -> list[Shape]:
    """Each mark's name in its colour, at the top right."""
    return [
        draw.label(f"legend {k}", RIGHT, 14 + 26 * k, name, colour, anchor="end")
        for k, (name, colour) in enumerate(entries.items())
    ]
