"""Rows that sum up the others, such as totals and averages. The evidence is their name and their arithmetic.

A long table is added up only when a sample of it leaves a row in doubt.
"""

import math
import re
from collections import Counter
from functools import cache, cached_property
from itertools import filterfalse
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from maxent_core.inputs.tables.header import is_numeric
from maxent_core.inputs.tables.numerals import is_blank, is_number, last_place, value_of, values_of
from maxent_core.inputs.tables.size import SAMPLE_ROWS
from maxent_core.maths.tallies import TOTAL

if TYPE_CHECKING:
    from maxent_core.inputs.tables.grid import Grid

AVERAGE = re.compile(
    r"\b(?:averages?|avg|means?|mittel(?:wert)?|durchschnitt|moyenne|m[eé]dia|promedio|gemiddelde|średnia"
    r"|průměr|ortalama|átlag|medel(?:värde)?|keskiarvo|среднее)\b|平均|평균|^[Øø⌀]$",
    re.IGNORECASE,
)
STATISTIC = re.compile(
    r"(?:count|n|anzahl|median[ae]?|mode|min(?:imum)?|max(?:imum)?|range|sd|s\.d|sem?|std|st\.? ?dev"
    r"|std\.? ?(?:dev|error)|standard ?(?:deviation|error|abweichung)|var(?:iance)?|[257][05]%)\W*",
    re.IGNORECASE,
)
ALL = ("all", "alle")
MOST_ROWS = 10  # of summaries, at the foot of a table
# How often a row of data would add up as well: so rarely that it is none, rarely enough to ask, and rarely
# enough to bear out a name such as Total.
BEYOND_CHANCE, BY_CHANCE, AS_NAMED = 1e-4, 1e-2, 0.2


class Table:
    """Rows of data, against which another row can be judged."""

    def __init__(self, rows: "Grid", decimal: str | None) -> None:
        self.rows, self.decimal = rows, decimal
        self.is_sampled = len(rows) > SAMPLE_ROWS
        self.sample = list(zip(*rows[:: max(1, len(rows) // SAMPLE_ROWS)], strict=True))  # by column
        self.columns = [[c for c in map(str.strip, cells) if not is_blank(c)] for cells in self.sample]
        self.numeric = [n for n, cells in enumerate(self.columns) if is_numeric(cells)]
        self.values = cache(self._values)

    def _values(self, n: int) -> NDArray[np.float64]:
        """Of a whole column."""
        if self.is_sampled:
            return self.rows.values(n, self.decimal)
        return values_of(list(self.sample[n]), self.decimal)

    @cached_property
    def labels(self) -> dict[int, Counter[str]]:
        return {n: Counter(cells) for n, cells in enumerate(self.columns) if cells and n not in self.numeric}

    def figures(self, row: list[str]) -> list[int]:
        return [n for n in self.numeric if is_number(row[n])]

    def recurs(self, row: list[str]) -> bool:
        return any(row[n].strip() in seen for n, seen in self.labels.items())

    def is_hollow(self, row: list[str]) -> bool:
        """Whether a row has a word where the others have numbers, or lacks a label that they all have."""
        full = max(map(len, self.columns))
        labels = [row[n].strip() for n in self.labels if len(self.columns[n]) == full]
        return any(is_blank(cell) or is_number(cell) for cell in labels) or self.is_worded(row)

    def is_worded(self, row: list[str]) -> bool:
        return any(not (is_blank(row[n].strip()) or is_number(row[n])) for n in self.numeric)

    def is_stranger(self, row: list[str]) -> bool:
        """Whether a row has a label of its own in a column whose labels recur."""
        labels = self.labels.items()
        return any(row[n].strip() not in seen and len(seen) <= seen.total() / 2 for n, seen in labels)

    def towers(self, row: list[str]) -> bool:
        """Whether a row's figures are as large as totals would be, going by the sample."""
        sums = {n: values_of(self.columns[n], self.decimal).sum() for n in self.figures(row)}
        return any(abs(value_of(row[n], self.decimal)) >= abs(total) > 0 for n, total in sums.items())

    def chance(self, row: list[str], n: int, any_statistic: bool = False) -> float:
        """How often a row of data would equal the column's sum or mean as closely. 1 if it does not."""
        values, cell = self.values(n), row[n].strip()
        if not values.size:
            return 1
        step, spread = last_place(cell, self.decimal), float(np.ptp(values))
        total, mean = float(values.sum()), float(values.mean())
        rounding = step * (0.5 + 0.3 * math.sqrt(values.size) * (step < 1)) + abs(total) * 1e-12
        figure = value_of(cell, self.decimal)
        if abs(figure - total) <= rounding and np.count_nonzero(values) > 1:
            return min(0.5, rounding / max(abs(total), spread, step) / values.size)
        others = [np.median(values), values.min(), values.max(), values.size] if any_statistic else []
        if any_statistic and values.size > 1:
            others += [each for ddof in (0, 1) for each in (values.std(ddof=ddof), values.var(ddof=ddof))]
        if any(abs(figure - each) <= step * 0.501 + abs(each) * 1e-12 for each in [mean, *others]):
            return min(0.9, (3 + len(others)) * step / max(spread, step))
        return 1


def _name_of(row: list[str]) -> str:
    """The cell that names a row as a summary, or ""."""
    for cell in (cell.strip() for cell in row if len(cell) <= 40 and len(cell.split()) <= 5):
        if TOTAL.search(cell) or AVERAGE.search(cell) or STATISTIC.fullmatch(cell) or cell.lower() in ALL:
            return cell
    return ""


def is_summary(row: list[str], table: Table, accompanied: bool = False) -> bool | None:
    """Whether `row` sums up `table`. None if it may as well be data. `accompanied` by a row that does."""
    name, figures = _name_of(row), table.figures(row)
    if name and not any(name in cells for cells in table.columns):
        return _is_as_named(row, name, table, accompanied)
    if not figures or table.recurs(row) or len(table.rows) < 2:
        return False
    odd = table.is_hollow(row) or table.is_stranger(row)
    if table.is_sampled and not (odd or table.towers(row)):
        return False
    chances = [table.chance(row, n, accompanied and odd) for n in figures]
    if 2 * chances.count(1) >= len(chances) or (math.prod(chances) > 0.1 and not accompanied):
        return False
    chance = math.prod(chances) * 30 ** chances.count(1) * (0.03 if odd or accompanied else 1)
    return True if chance < BEYOND_CHANCE else None if chance < BY_CHANCE else False


def _is_as_named(row: list[str], name: str, table: Table, accompanied: bool) -> bool | None:
    """Total is also a firm, Max a person, and average a grade."""
    statistic = bool(STATISTIC.fullmatch(name))
    certain = bool(TOTAL.fullmatch(name.rstrip(":")) or AVERAGE.fullmatch(name.rstrip(":.")))
    chances = [table.chance(row, n, any_statistic=statistic) for n in table.figures(row)]
    chance = math.prod(chances) if 2 * chances.count(1) <= len(chances) else 1
    if table.recurs(row):
        return None if chance < BY_CHANCE else False
    average = bool(AVERAGE.search(name))  # many rows of data lie near the mean
    if accompanied or chance < (BEYOND_CHANCE if statistic else BY_CHANCE if average else AS_NAMED):
        return True
    if (certain or statistic) and table.is_hollow(row) and any(map(is_number, row)):
        return True if chance < AS_NAMED or not (statistic or average) or table.is_worded(row) else None
    return None if (certain and chances) or chance < (1 if statistic else AS_NAMED) else False


def find_summaries(body: "Grid", decimal: str | None) -> dict[int, bool | None]:
    """The position of each row that is a summary (True), or may be one (None)."""
    if len(body) < 3:
        return {}
    found = _subtotals(body, decimal)
    places = np.delete(np.arange(len(body)), list(found))
    rows = body[places]
    foot = _foot(rows, decimal)
    found |= dict(zip(places[len(rows) - len(foot) :].tolist(), foot, strict=True))
    rest = rows[1 : len(rows) - len(foot)]
    if len(rest) > 1 and not STATISTIC.fullmatch(_name_of(rows[0])):
        table = Table(rest, decimal)
        if (_name_of(rows[0]) or table.towers(rows[0])) and (top := is_summary(rows[0], table)) is not False:
            found[int(places[0])] = top
    return found


def _foot(rows: "Grid", decimal: str | None) -> list[bool | None]:
    """The verdicts on the longest run of last rows in which none is plainly data."""
    named = next((k for k, row in enumerate(rows[: -MOST_ROWS - 1 : -1]) if not _name_of(row)), MOST_ROWS)
    for count in range(min(named + 2, len(rows) - 2), 0, -1):
        table, foot = Table(rows[:-count], decimal), list(rows[-count:])
        names = [name for name in map(_name_of, foot) if name]
        if len(set(names)) < len(names):  # a class, such as "average" or "n", in sorted data
            return []
        verdicts = [is_summary(row, table) for row in foot]
        agree = True in verdicts or all(STATISTIC.fullmatch(_name_of(row)) for row in foot)
        if count > 1 and verdicts[0] is not False and agree and (verdicts[0] or count <= named):
            verdicts = [is_summary(row, table, accompanied=True) for row in foot]
        if False not in verdicts:
            return verdicts
    return []


def _subtotals(body: "Grid", decimal: str | None) -> dict[int, bool | None]:
    """Rows named as totals or averages, if two or more each sum up the rows since the last."""

    def is_named(row: list[str]) -> bool:
        text = " ".join(filterfalse(str.isdecimal, row))
        has_word = TOTAL.search(text) or AVERAGE.search(text)
        return bool(has_word and _name_of(row) and any(map(is_number, row)))

    if not any(map(is_named, [*body[:-1][:SAMPLE_ROWS], *body[-3:-1]])):
        return {}
    found, start, chance = [], 0, 1.0
    for n, row in ((n, row) for n, row in enumerate(body) if is_named(row)):
        if n > start:
            group = Table(body[start:n], decimal)
            chances = [group.chance(row, k) for k in group.figures(row)]
            if 2 * chances.count(1) > len(chances) or not chances:
                return {}
            found.append(n)
            chance *= math.prod(chances)
        start = n + 1
    return dict.fromkeys(found, chance < BY_CHANCE or None) if found[1:] and chance < AS_NAMED else {}
