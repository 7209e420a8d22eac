"""One threshold on one column: the children, the gain, and the words and arithmetic that go with them."""

from operator import sub

import numpy as np

from maxent_core.course.datasets import Dataset
from maxent_core.kit import Chart, Handle, Readout, Table, View, palette
from maxent_core.kit.arithmetic import operands, weighted
from maxent_core.kit.demo.link import write_number
from maxent_core.kit.numerals import counted, percent
from maxent_core.kit.units import Unit
from maxent_core.lessons.splits.sweep import Node, Sweep, weighted_entropy
from maxent_core.lessons.splits.threshold_figures import SIDES, ThresholdFigures
from maxent_core.lessons.splits.tree_sentences import class_name
from maxent_core.maths.splits import TIE

NAMED_CLASSES = 6


def exact(threshold: float) -> str:
    """Every digit that it has: rounding could carry it past a row."""
    return write_number(threshold).replace("-", "−")


class Cut:
    def __init__(self, table: Dataset, sweep: Sweep, threshold: float, unit: Unit) -> None:
        self.table, self.sweep, self.threshold, self.unit = table, sweep, threshold, unit
        self.children = sweep.children(threshold)
        self.after = weighted_entropy(self.children)
        self.gain = max(sweep.parent.entropy - self.after, 0.0)
        self.is_best = self.gain >= sweep.best_gain - 10 * TIE

    def view(self) -> View:
        readouts = [
            Readout("Entropy before", self.unit.show(self.sweep.parent.entropy), palette.PRIOR),
            Readout("Entropy after", self.unit.show(self.after), palette.GUESS),
            Readout("Information gain", self.unit.show(self.gain), palette.SOLUTION),
        ]
        return View(self._charts(), readouts, self._sentence(), working=self._working())

    def _charts(self) -> list[Chart]:
        sweep, unit, show = self.sweep, self.unit, self.unit.show
        figures = self.table.cache.get(ThresholdFigures)
        if figures is None or figures.sweep is not sweep or figures.unit != unit:
            figures = self.table.cache[ThresholdFigures] = ThresholdFigures(sweep, self.table.classes, unit)
        drawn = sweep.drawn_values.size
        rows = "The rows" if drawn == sweep.values.size else f"A sample of {drawn} rows"
        listed = [
            (side, f"{child.size:,}", self._describe(child))
            for side, child in zip(SIDES, self.children, strict=False)
        ]
        return [
            Chart(
                figures.gain(self.threshold),
                f"The gain peaks at {exact(sweep.best)}, with {show(sweep.best_gain)}.",
                f"{rows}, and the gain at each threshold",
                [Handle("threshold", self.threshold, unit.of(self.gain), "x")],
                height=315,
                share=1.4,
            ),
            Chart(
                figures.children(self.children, self.after),
                " ".join(
                    f"The {side} child has {counted(child.size, 'row')} and {show(child.entropy)}."
                    for side, child in zip(SIDES, self.children, strict=False)
                ),
                "The children, as wide as their weights",
                height=315,
                data=[Table("The children", ["Child", "Rows", "Classes and entropy"], listed)],
            ),
        ]

    def _sentence(self) -> str:
        sweep, show = self.sweep, self.unit.show
        if not sweep.parent.entropy:
            return "These rows are all of one class, so there is nothing to gain."
        if sweep.best_gain < 10 * TIE:
            return "No threshold on this column gains anything: each leaves the mix of classes as it was."
        best = f"The best threshold, {exact(sweep.best)}, gains {show(sweep.best_gain)}."
        if any(child.size == sweep.parent.size for child in self.children):
            return f"Every row goes the same way, so nothing is gained. {best}"
        said = (
            f"Asking whether {sweep.name} is at most {exact(self.threshold)} removes "
            f"{self._removed()} of the uncertainty about {self.table.target}. "
        )
        said += "No threshold on this column does better." if self.is_best else best
        for side, child in zip(SIDES[:2], self.children, strict=False):
            if child.entropy > sweep.parent.entropy + TIE:
                said += f" The {side} child is more mixed than its parent, but the weighted average is not."
        return said

    def _removed(self) -> str:
        """The share of the entropy that has gone. Rounding must not turn it into all or nothing."""
        share = self.gain / self.sweep.parent.entropy
        if self.after and share > 0.999:
            return "over 99.9%"
        return "less than 0.1%" if self.gain > 10 * TIE and share < 0.001 else percent(share)

    def _working(self) -> list[str]:
        parent, threshold = self.sweep.parent, exact(self.threshold)
        shares = [child.size / parent.size for child in self.children]
        entropies = operands(weighted(shares), [self.unit.of(child.entropy) for child in self.children])
        terms = (f"{c.size:,}/{parent.size:,} × {h}" for c, h in zip(self.children, entropies, strict=True))
        names = [f"Left (≤ {threshold})", f"Right (> {threshold})", "Missing (a branch of their own)"]
        before, after = operands(sub, [self.unit.of(parent.entropy), self.unit.of(self.after)])
        return [
            f"Before: {self._describe(parent)}",
            *(f"{name}: {self._describe(child)}" for name, child in zip(names, self.children, strict=False)),
            f"After = {' + '.join(terms)} = {self.unit.show(self.after)}",
            f"Gain = {before} − {after} = {self.unit.show(self.gain)}",
        ]

    def _describe(self, node: Node) -> str:
        if not node.size:
            return "no rows"
        present = np.flatnonzero(node.counts)
        if present.size > NAMED_CLASSES:
            members = f"{node.size:,} rows in {present.size:,} classes"
        else:
            members = ", ".join(f"{class_name(self.table, int(k))} × {node.counts[k]:,}" for k in present)
        return f"{members}; H = {self.unit.show(node.entropy)}"
