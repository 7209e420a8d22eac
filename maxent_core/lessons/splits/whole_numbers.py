"""A column of a few whole numbers, such as 0, 1, 2, may hold amounts or categories. The gains differ."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maxent_core.course.datasets import Dataset
from maxent_core.inputs.tables.numerals import FEW_NUMBERS
from maxent_core.kit import Table, View
from maxent_core.kit.numerals import fixed
from maxent_core.kit.units import Unit
from maxent_core.lessons.splits.tree_sentences import name_of
from maxent_core.maths.splits import information_gain
from maxent_core.maths.tree import Node, Split

CAPTION = "Whole numbers may be amounts or categories: the gain both ways"
ADVICE = (
    "The ranking cuts numbers at a threshold. For a branch for each value, set the column's type to Names."
)


def could_be_categories(values: NDArray[Any]) -> bool:
    """With two values the readings agree. The first rows rule out most columns quickly."""
    for part in values[:1000], values:
        distinct = np.unique(part[~np.isnan(part)])
        if len(distinct) > FEW_NUMBERS or (distinct % 1).any():
            return False
    return len(distinct) > 2


def with_both_gains(view: View, table: Dataset, node: Node, ranked: list[Split], unit: Unit) -> View:
    """`view`, with the gains at `node` of each such column."""
    rows = []
    for split in ranked:
        column = table.columns[split.column]
        if column.levels is None and could_be_categories(column.values):
            values, branches = np.unique(column.values[node.rows], return_inverse=True)
            gains = split.gain, information_gain(branches, table.labels[node.rows])
            rows.append([name_of(table, split), *(fixed(unit.of(gain)) for gain in gains), str(len(values))])
    if not rows:
        return view
    header = ["Column", f"As amounts ({unit})", f"As categories ({unit})", "Categories"]
    name, cut, each, _ = rows[0]
    notice = f"{name} gains {cut} {unit} as amounts, and {each} {unit} as categories. {ADVICE}"
    return replace(view, notices=[*view.notices, notice], tables=[*view.tables, Table(CAPTION, header, rows)])
