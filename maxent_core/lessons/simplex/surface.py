"""Entropy as a hill over the triangle, with the feasible set and the answer lifted on to it."""

from functools import lru_cache

import numpy as np

from maxent_core.kit import palette, parts
from maxent_core.kit.numerals import subscript
from maxent_core.kit.pictures.parts import Figure, Part
from maxent_core.kit.units import Unit
from maxent_core.lessons.simplex.figures import NOTHING, closed
from maxent_core.maths import simplex
from maxent_core.maths.arrays import Floats
from maxent_core.maths.feasible import OUTCOMES, FeasibleSet
from maxent_core.maths.simplex import TRIANGLE, UNIFORM, bits, to_plane

# In front of the base, so that the corners lie as on the flat triangle: p₂ left, p₃ right and p₁ behind.
CAMERA = {"eye": {"x": 0.15, "y": -2.15, "z": 1.35}, "center": {"x": -0.1, "y": 0, "z": -0.2}}


def surface(feasible: FeasibleSet, guess: Floats | None, unit: Unit) -> Figure:
    mine = _lifted(NOTHING if guess is None else guess[None], "Your point", unit)
    marker = {"color": palette.GUESS, "size": 5, "symbol": "square"}
    floor = parts.axis("", -0.1, 1.1, showticklabels=False, showgrid=False)
    scene = {
        "xaxis": floor,
        "yaxis": floor,
        "zaxis": parts.axis(f"Entropy ({unit})", 0, unit.of(1.7), nticks=4, tickfont={"size": 11}),
        "aspectmode": "manual",
        "aspectratio": {"x": 1.2, "y": 1.2, "z": 0.75},
        "camera": CAMERA,
    }
    traces = [*_hill(unit), *_problem(feasible, unit), mine | {"mode": "markers", "marker": marker}]
    margin = {"l": 0, "r": 0, "t": 0, "b": 0}
    layout = {"scene": scene, "margin": margin, "showlegend": False, "meta": parts.at_least(300)}
    return {"data": traces, "layout": layout}


@lru_cache(len(Unit))
def _hill(unit: Unit) -> list[Part]:
    """The surface, the triangle under it, and the uniform point on top."""
    shares = (1 - np.cos(np.linspace(0, np.pi, 31))) / 2  # closer together near the steep edges
    first, split = np.meshgrid(shares, shares)
    p = np.stack([first, (1 - first) * split, (1 - first) * (1 - split)], axis=-1)
    xy = to_plane(p)
    hill = {
        "type": "surface",
        "name": "Entropy",
        "x": xy[..., 0].round(4).tolist(),
        "y": xy[..., 1].round(4).tolist(),
        "z": (bits(p) * unit.per_bit).round(4).tolist(),
        "colorscale": [[0, palette.PRIOR], [1, "#dde1e8"]],
        "showscale": False,
        "opacity": 0.6,
        "hoverinfo": "skip",
        "contours": {name: {"highlight": False} for name in "xyz"},
    }
    names = [*(f"p{subscript(outcome)} = 1" for outcome in OUTCOMES), ""]
    floor = _flat(closed(TRIANGLE), palette.PRIOR) | {"mode": "lines+text", "text": names}
    top = {"mode": "markers", "marker": {"color": palette.PRIOR, "size": 6, "symbol": "cross"}}
    return [hill, floor | {"textposition": "bottom center"}, _lifted(UNIFORM[None], "Uniform", unit) | top]


@lru_cache(256)
def _problem(feasible: FeasibleSet, unit: Unit) -> list[Part]:
    """The feasible set on the floor and on the hill, and its highest point."""
    best = feasible.solution.probabilities[None] if feasible.solution else NOTHING
    path = _lifted(simplex.rim(feasible.corners, 0.02), "Feasible on the hill", unit)
    peak = _lifted(best, "MaxEnt on the hill", unit)
    return [
        _flat(closed(feasible.corners), palette.CONSTRAINT),
        path | {"mode": "lines", "line": {"color": palette.CONSTRAINT, "width": 7}},
        peak | {"mode": "markers", "marker": {"color": palette.SOLUTION, "size": 6}},
    ]


def _lifted(points: Floats, name: str, unit: Unit) -> Part:
    x, y = to_plane(points).round(4).T.tolist()
    z = (bits(points) * unit.per_bit).round(4).tolist()
    label = f"{name}: %{{z:.4f}} {unit}<extra></extra>"
    return {"type": "scatter3d", "name": name, "x": x, "y": y, "z": z, "hovertemplate": label}


def _flat(points: Floats, colour: str) -> Part:
    x, y = to_plane(points).round(4).T.tolist()
    line = {"mode": "lines", "line": {"color": colour, "width": 3}, "hoverinfo": "skip"}
    return {"type": "scatter3d", "x": x, "y": y, "z": [0] * len(x)} | line
