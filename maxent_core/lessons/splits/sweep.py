"""One numeric column of a table, prepared so that any threshold on it can be looked up at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from maxent_core.course.datasets import Dataset
from maxent_core.errors import InputError
from maxent_core.maths.information import entropy
from maxent_core.maths.splits import gain_curve

STOPS = 170  # on the slider: enough for every gap in the penguins' measurements
CURVE_POINTS = 400
DRAWN_ROWS = 500
DRAWABLE = 1e150  # a chart's arithmetic overflows on much larger values


@dataclass(frozen=True)
class Node:
    """Some rows, known by how many are in each class."""

    counts: NDArray[np.intp]
    size: int
    entropy: float  # bits

    @classmethod
    def of(cls, counts: NDArray[np.intp]) -> "Node":
        size = int(counts.sum())
        return cls(counts, size, entropy(counts / size) if size else 0.0)


def weighted_entropy(nodes: Sequence[Node]) -> float:
    return sum(node.size * node.entropy for node in nodes) / sum(node.size for node in nodes)


class Sweep:
    """A column's rows in order of value. As in a tree, rows with no value take a branch of their own."""

    def __init__(self, table: Dataset, index: int) -> None:
        column = table.columns[index]
        present = ~np.isnan(column.values)
        values, labels = column.values[present], table.labels[present]
        if not values.size or values.min() == values.max():
            raise InputError("This column has fewer than two different values, so no threshold can split it.")
        if abs(values).max() > DRAWABLE:
            raise InputError("This column's values are too large to draw. Rescale it, or choose another.")
        order = np.argsort(values, kind="stable")
        self.name = column.name
        self.values, labels = values[order], labels[order]
        self.parent = Node.of(np.bincount(table.labels, minlength=len(table.classes)))
        self._known = Node.of(np.bincount(labels, minlength=len(table.classes)))
        self.missing = Node.of(self.parent.counts - self._known.counts)
        # Class by class, the positions of its rows: a binary search then counts those left of a threshold.
        self._keys = np.sort(labels * values.size + np.arange(values.size))

        curve = gain_curve(self.values, labels)
        # Parting the missing rows gains a set amount. The threshold adds its gain on the rest, by weight.
        head_start = max(self.parent.entropy - weighted_entropy([self._known, self.missing]), 0)
        gains = head_start + curve.gains * values.size / self.parent.size
        self.best, self.best_gain = self.gap(int(curve.left[curve.best])), float(gains[curve.best])
        stops = np.union1d(_spread(curve.gains.size, STOPS), [curve.best])
        self.stops = [self.gap(int(left)) for left in curve.left[stops]]
        traced = np.union1d(stops, _spread(curve.gains.size, CURVE_POINTS))
        self.thresholds, self.gains = curve.thresholds[traced], gains[traced]
        drawn = np.sort(np.random.default_rng(0).permutation(values.size)[:DRAWN_ROWS])
        self.drawn_values, self.drawn_labels = self.values[drawn], labels[drawn]

    def rows_left(self, threshold: float) -> int:
        return int(self.values.searchsorted(threshold, side="right"))

    def gap(self, left: int) -> float:
        """The threshold that sends the first `left` rows left, with any that tie with the last of them."""
        low = float(self.values[min(left, self.values.size) - 1])
        if low == self.values[-1]:
            return low
        high = float(self.values[self.rows_left(low)])
        middle = (low + high) / 2
        tidy = float(f"{middle:.15g}")  # 39.15, not 39.150000000000006
        return next(threshold for threshold in (tidy, middle, low) if low <= threshold < high)

    def children(self, threshold: float) -> list[Node]:
        """Left, right and, if there are any, the missing rows."""
        counts = self._known.counts
        ends = self._keys.searchsorted(np.arange(counts.size) * self.values.size + self.rows_left(threshold))
        left = ends - (counts.cumsum() - counts)
        return [Node.of(left), Node.of(counts - left)] + [self.missing] * bool(self.missing.size)


def _spread(size: int, most: int) -> NDArray[np.intp]:
    """Up to `most` evenly spaced positions below `size`, with both ends."""
    return np.linspace(0, size - 1, min(size, most)).round().astype(np.intp)


def numeric_columns(table: Dataset) -> list[int]:
    return [index for index, column in enumerate(table.columns) if column.levels is None]


def sweep_of(table: Dataset, index: int) -> Sweep:
    """A table remembers its latest sweep only, as each is as large as a few of its columns."""
    remembered, sweep = table.cache.get(Sweep, (None, None))
    if remembered != index:
        sweep = Sweep(table, index)
        table.cache[Sweep] = index, sweep
    return sweep
