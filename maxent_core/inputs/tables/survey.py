"""What a column holds: its distinct cells, and which of them are numbers."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from maxent_core.inputs.tables import numerals

FEW_LABELS = 20
NOT_PLAIN = re.compile(r"[^-+.,0-9eE\n]|-(?:\n|$)")


@dataclass
class Column:
    name: str
    codes: NDArray[np.intp]  # each row's position in `cells`
    cells: list[str]  # the distinct cells
    absent: Collection[str]  # the texts that are missing if this is a column of numbers

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell not in self.absent]

    @property
    def repeats(self) -> bool:
        """Whether the cells recur, as labels do and sentences do not."""
        return len(self.cells) <= max(FEW_LABELS, len(self.codes) // 2)

    @cached_property
    def is_figure(self) -> NDArray[np.bool_]:
        """Which of `cells` are numbers."""
        plain = bool(self._uniform[1])
        return np.array([c not in self.absent and (plain or numerals.is_number(c)) for c in self.cells])

    @cached_property
    def words(self) -> list[str]:
        """The filled cells that are not numbers."""
        return [cell for cell in compress(self.cells, ~self.is_figure) if cell not in self.absent]

    @cached_property
    def figures(self) -> list[str]:
        """The cells that are numbers, as bare numerals."""
        figures, marks = self._uniform
        return figures if marks else [*map(numerals.bare, compress(self.cells, self.is_figure))]

    @cached_property
    def marks(self) -> list[str]:
        """The decimal marks that fit all of `figures`."""
        return self._uniform[1] or numerals.marks_that_fit(self.figures)

    @property
    def is_numeric(self) -> bool:
        """Whether every filled cell is a number, under one decimal mark."""
        return bool(self._uniform[1])

    @cached_property
    def _uniform(self) -> tuple[list[str], list[str]]:
        figures = self.filled
        if not (figures and all(map(numerals.is_number, figures[:20]))):
            return [], []
        if NOT_PLAIN.search("\n".join(figures)):
            figures = [numerals.bare(cell) for cell in figures]
        return figures, numerals.marks_that_fit(figures)


def survey(name: str, cells: NDArray[Any], absent: Collection[str]) -> Column:
    codes, distinct = pd.factorize(cells)
    return Column(name, codes, [cell.strip() for cell in distinct.tolist()], absent)
