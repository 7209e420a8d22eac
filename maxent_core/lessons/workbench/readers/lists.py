"""The ways that a grid can be a list: a row for each combination of values, with or without its count."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from maxent_core.lazy import cached_property
from maxent_core.lessons.workbench.readers import clues
from maxent_core.lessons.workbench.readers.cells import Cell, CellError, Rows, texts, turned
from maxent_core.lessons.workbench.readers.clues import says
from maxent_core.lessons.workbench.readers.reading import FAR_FETCHED, ODD, Reading, Role
from maxent_core.lessons.workbench.readers.sheets import Sheet, Side


@dataclass(frozen=True)
class Listing:
    headings: list[Cell]  # one for each variable, and for the counts; blank where the grid has none
    variables: Rows  # the cells of each
    counts: list[Cell]  # none where each row is one observation
    total: list[Cell]  # its row, if there is one
    key: str

    @cached_property
    def combinations(self) -> list[tuple[str, ...]]:
        return [tuple(cell.text for cell in row) for row in zip(*self.variables, strict=True)]

    @cached_property
    def levels(self) -> list[list[str]]:
        """Each variable's values, in the order that they come."""
        return [list(dict.fromkeys(cell.text for cell in cells)) for cells in self.variables]

    @property
    def complete(self) -> bool:
        """Whether it has every combination once, which a table of counts would not by chance."""
        sizes = list(map(len, self.levels))
        return min(sizes) > 1 and len(set(self.combinations)) == len(self.combinations) == math.prod(sizes)

    def check(self, reading: Reading) -> None:
        reading.tint(self.headings, Role.HEADING)
        reading.tint([cell for cells in self.variables for cell in cells], Role.OUTCOME)
        reading.tint(self.total, Role.MARGIN)
        if empty := [cell for cells in self.variables for cell in cells if not cell]:
            raise CellError(empty, "Each row of a list needs a value of every variable.")
        for cells in self.variables:
            odd = [cell for cell in cells if not cell.is_number]
            if len(odd) == 1 < len(cells) - 1 and not clues.is_word(odd[0]):
                reading.query(CellError(odd, "The other values of this variable are numbers."))
        if self.total and not clues.is_sum(self.total[-1], self.counts):
            reading.query(CellError(self.total[-1:], "This total is not the sum of the rows above it."))

    def pivoted(self) -> Sheet:
        """A table with a row for each value of the first variable. A pair that is not listed is 0."""
        counts = dict(zip(self.combinations, self.counts, strict=True))
        rows, columns = (list({cell.text: cell for cell in cells}.values()) for cells in self.variables)
        body = [[counts.get((row.text, column.text), Cell("0")) for column in columns] for row in rows]
        down, across = Side(rows, self.headings[0]), Side(columns, self.headings[1])
        return Sheet(Cell(), down, across, body, key=self.key)


def listings(grid: Rows) -> Iterator[tuple[Listing, int]]:
    """Each list that the grid could be, with its doubts."""
    if not grid[0][0] or says(grid[0][0], clues.TWO_NAMES, clues.OF_TWO):
        return
    for across, headed, counted in product((False, True), (True, False), (True, False)):
        rows = turned(grid) if across else grid
        headings, body = (rows[0], rows[1:]) if headed else ([Cell()] * len(rows[0]), rows)
        total = body[-1] if counted and len(body) > 2 and _is_total(body[-1]) else []
        body = body[:-1] if total else body
        misheaded = headed and any(cell.is_number or not cell for cell in headings)
        if misheaded or len(body) < 2 or len(headings) - counted < 2:
            continue
        variables = turned(body)
        counts = variables.pop() if counted else []
        key = "-".join(["list" if counted else "observations", *["headed"] * headed, *["turned"] * across])
        listing = Listing(headings, variables, counts, total, key)
        yield listing, _doubts(listing) if counted else _doubts_of_observations(listing)


def _is_total(row: Sequence[Cell]) -> bool:
    return all(not cell or says(cell, clues.TOTAL) for cell in row[:-1])


def says_counts(headings: Sequence[Cell], first: Sequence[Cell]) -> bool:
    """Whether the last heading calls its column counts. A letter may be a value, as N is beside Y."""
    *variables, last = headings
    repeats = len(texts(first)) < len(first)
    lettered = all(len(cell.text) == 1 for cell in variables) and last.text not in texts(first)
    return says(last, clues.WEIGHT) or (
        says(last, clues.WEIGHT_LETTER) and (repeats or lettered or _are_steps(variables))
    )


def _are_steps(headings: Sequence[Cell]) -> bool:
    """These head a list even if no value comes twice, as round a cycle."""
    return sorted(cell.text.lower() for cell in headings) == ["from", "to"]


def _doubts(listing: Listing) -> int:
    last, size = listing.headings[-1], len(listing.counts)
    named = says_counts(listing.headings, listing.variables[0])
    chances = clues.are_probabilities(listing.counts)
    sizes = list(map(len, listing.levels))
    wordless = [cells for cells in listing.variables if not any(map(clues.is_word, cells))]
    numeric = list(filter(clues.values, wordless))
    coded = named or listing.complete  # numbers that recur are then labels
    unlike = [cells for cells in numeric if not (clues.is_run(cells) or (coded and len(texts(cells)) < size))]
    whole = all(value.is_integer() for cells in unlike for value in clues.values(cells))
    return (
        _heading_doubts(listing)
        + ODD * (bool(unlike) and not (chances and (named or whole)))
        + ODD * (max(sizes) == size and bool(numeric) and not (named or chances))
        + ODD * (min(sizes) < 2 or all(map(clues.is_sum, listing.counts, turned(listing.variables))))
        + ODD * (says(listing.variables[0][-1], clues.TOTAL) and sizes[0] == size)
        + ODD * (len(set(listing.combinations)) < size and not named)
        + ODD * (bool(last) and not clues.is_word(last))
        + FAR_FETCHED * (clues.is_slip(last) or says(last, clues.OUTCOME))
    )


def _doubts_of_observations(listing: Listing) -> int:
    size, headed = len(listing.combinations), any(listing.headings)
    labels = all(
        len(levels) < size and (_numbered(cells) or not clues.values(cells))
        for cells, levels in zip(listing.variables, listing.levels, strict=True)
    )
    new_first = all(cells[0].text not in texts(cells[1:]) for cells in listing.variables)
    few_numbers = all(map(clues.values, listing.variables)) and size < 2 * len(listing.variables)
    return (
        _heading_doubts(listing)
        + (FAR_FETCHED + ODD) * (not labels or says_counts(listing.headings, listing.variables[0]))
        + ODD * (not headed and new_first and size > 5)
        + ODD * (not headed and few_numbers)
    )


def _numbered(cells: Sequence[Cell]) -> bool:
    return all(cell.is_number for cell in cells) and clues.is_run(cells)


def _heading_doubts(listing: Listing) -> int:
    """A heading does not come again in its column, nor does a word stand alone over a column of numbers."""
    if any(listing.headings):
        pairs = zip(listing.headings, listing.levels, strict=False)
        return FAR_FETCHED * (not listing.counts and any(heading.text in levels for heading, levels in pairs))
    lone = (clues.is_word(first) and all(c.is_number for c in rest) for first, *rest in listing.variables)
    return FAR_FETCHED * any(lone)


def as_tables(grid: Rows, read: Callable[[Sheet, Reading], None]) -> Iterator[Reading]:
    """The lists of two variables, each read as the table that it spells out, turned or not."""

    def read_list(listing: Listing, sheet: Sheet, reading: Reading) -> None:
        listing.check(reading)
        read(sheet, reading)

    for listing, doubts in listings(grid):
        pairs = listing.combinations
        repeats = max(map(len, listing.levels)) < len(pairs) or len(listing.levels[0]) < len(pairs) > 3
        are_pairs = len(listing.variables) == 2 and len(set(pairs)) == len(pairs)
        if listing.counts and are_pairs and (repeats or _are_steps(listing.headings[:2])):
            for sheet in listing.pivoted(), listing.pivoted().turned():
                yield Reading(sheet.key, partial(read_list, listing, sheet), doubts)


def weigh_against_list(sheet: Sheet, reading: Reading) -> None:
    """Doubts that a table is not in truth a list."""
    for each in (sheet, sheet.turned()):
        named = each.rows.given
        columns = [each.rows.labels] * named + turned(each.body)
        headings = [each.corner] * named + each.columns.labels
        if len(columns) > 2 and not each.marked and not each.columns.totals:
            complete = Listing(headings, columns[:-1], columns[-1], [], "").complete
            reading.doubt(complete or says_counts(headings, columns[0]))
        repeats = len(texts(each.rows.labels)) < len(each.body)
        reading.doubt(named and repeats and all(each.rows.labels), FAR_FETCHED)
