"""A distribution whose bars the learner drags. Raising one lowers the others in proportion."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maxent_core.kit.demo.controls import Changes, Slider
from maxent_core.kit.demo.view import Handle

Move = Callable[[int, Any], Changes]


def normalised(weights: Sequence[float]) -> NDArray[np.float64]:
    """Probabilities in proportion to `weights`. All zeros count as equal weights."""
    array = np.asarray(weights, dtype=float)
    total = array.sum()
    return array / total if total else np.full(len(array), 1 / len(array))


def with_bar(p: Sequence[float], index: int, height: float) -> tuple[float, ...]:
    """`p` with one bar at `height`, and the rest sharing what is left as they did before."""
    others = (normalised([*p[:index], *p[index + 1 :]]) * (1 - height)).round(6).tolist()
    return (*others[:index], height, *others[index:])


def bar_sliders(field: str, p: Sequence[float], labels: Sequence[str], top: float = 1.0) -> list[Slider]:
    """One hidden slider for each bar of `field`. `labels` name them for screen readers."""

    def move(index: int, height: float) -> Changes:
        return {field: with_bar(p, index, height)}

    return grip_sliders(field, list(map(float, p)), labels, top, 0.01, move)


def grip_sliders(
    field: str, heights: Sequence[float], labels: Sequence[str], top: float, step: float, move: Move
) -> list[Slider]:
    """The hidden sliders behind a row of grips. `move` takes a grip's index and its new height."""
    return [
        Slider(f"{field}.{i}", label, 0, top, step, value=heights[i], move=partial(move, i), hidden=True)
        for i, label in enumerate(labels)
    ]


def bar_handles(field: str, x: Sequence[float], p: Sequence[float], colour: str = "") -> list[Handle]:
    """The grips that go with `bar_sliders`, on top of bars that stand at `x`."""
    return [Handle(f"{field}.{i}", float(x[i]), round(float(p[i]), 6), "y", colour) for i in range(len(p))]
