"""Reads a joint distribution: a table, a list, observations, or margins to fit."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.kit.numerals import counted, listed, short
from maxent_core.kit.wording import clipped
from maxent_core.lessons.workbench.readers import clues, lists, misfits, sheets
from maxent_core.lessons.workbench.readers.cells import Cell, CellError, Rows, labels, numbers, spread
from maxent_core.lessons.workbench.readers.clues import says
from maxent_core.lessons.workbench.readers.lists import Listing
from maxent_core.lessons.workbench.readers.reading import FAR_FETCHED, Reading, Role, gist, some
from maxent_core.lessons.workbench.readers.sheets import Sheet, Side
from maxent_core.lessons.workbench.readers.statements import stated_joint, stated_reading
from maxent_core.maths.arrays import Floats

MOST_VARIABLES = 3
THREE_COLUMNS = "Give three variables a column each, and then one for the count or the probability."
OF_VARIABLE = re.compile(r"(?:[pP]\()?([^\W\d]\w*)\s*=.+|([xyzXYZ])_?\{?[\d₀-₉]+\}?")  # X = 0, y2


@dataclass(frozen=True)
class Margins:
    by_row: Floats
    by_column: Floats
    cells: list[Cell]  # where they are, in that order
    started: bool  # there is a table inside them


@dataclass(frozen=True)
class Joint:
    variables: list[str]  # one for each axis of p: the rows, the columns, and perhaps a third
    values: list[list[str]]  # of each
    p: Floats
    cases: int  # that the table counts, or 0 where it is given as probabilities
    margins: Margins | None = None  # to fit, from p
    listed: bool = False


def readings(grid: Rows) -> Iterator[Reading]:
    if stated := stated_joint(grid):
        yield stated_reading(grid, partial(_read_list, stated))
        return
    grid = spread(grid)
    for sheet, doubts in sheets.tables(grid, lambda label: says(label, clues.TOTAL, clues.MARGINAL)):
        yield Reading(sheet.key, partial(_read_table, sheet), doubts)
    for listing, doubts in lists.listings(grid):
        yield Reading(listing.key, partial(_read_list, listing), doubts)


def readings_of_three(grid: Rows) -> Iterator[Reading]:
    """Lists of other sizes are read too, so that none is mistaken for a list of three."""
    if stated := stated_joint(grid):
        yield stated_reading(grid, partial(_read_three, stated))
        return
    found = list(lists.listings(grid := _counts_last(_untupled(_cut(grid)))))
    if not found:
        raise CellError([cell for cell in grid[0] if not cell], THREE_COLUMNS, whole=True)
    for listing, doubts in found:
        yield Reading(listing.key, partial(_read_three, listing), doubts)


def _cut(grid: Rows) -> Rows:
    """A list that was typed with a whole row in each cell, such as X, Y, Z, count."""
    parts = [re.split(r"[\s,;|]+(?![^(]*\))", row[0].text) for row in grid]
    if len(grid[0]) > 1 or len(set(map(len, parts))) > 1:
        return grid
    return [[replace(row[0], text=text) for text in texts] for row, texts in zip(grid, parts, strict=True)]


def _untupled(grid: Rows) -> Rows:
    """A list whose first column holds all three values, as (0, 1, 1) or 011."""
    texts = [row[0].text.strip("()") for row in grid]
    parts = [re.split(r"\s*,\s*", text) if "," in text else list(text) for text in texts]
    if len(grid[0]) != 2 or set(map(len, parts)) != {3} or not re.search(r"[\d,]", texts[-1]):
        return grid
    return [
        [*(replace(row[0], text=v) for v in values), row[1]] for row, values in zip(grid, parts, strict=True)
    ]


def _counts_last(grid: Rows) -> Rows:
    """Their heading may put them first."""
    counts = [says(cell, clues.WEIGHT, clues.WEIGHT_LETTER) for cell in grid[0]]
    is_first = counts == [True, False, False, False] and all(map(clues.is_word, grid[0]))
    return [[*row[1:], row[0]] for row in grid] if is_first else grid


def _read_three(listing: Listing, reading: Reading) -> None:
    if len(listing.variables) != 3:
        raise InputError(f"{THREE_COLUMNS} This list has {counted(len(listing.variables), 'variable')}.")
    _read_list(listing, reading)


def _read_table(sheet: Sheet, reading: Reading) -> None:
    sheet.tint(reading)
    sheets.weigh_labels(sheet, reading)
    lists.weigh_against_list(sheet, reading)
    misfits.check_categories(sheet, reading)
    reading.doubt(min(len(sheet.body), len(sheet.body[0])) < 2, FAR_FETCHED)
    sheet.check_size(limits.PROBLEM_COLUMNS, limits.PROBLEM_COLUMNS)
    inside = [cell for row in sheet.body for cell in row]
    y, x = _variables(sheet)
    rows, columns = labels(sheet.rows.labels), labels(sheet.columns.labels)
    said = f"{clipped(y)} is the row ({some(rows)}), and {clipped(x)} is the column ({some(columns)})."
    margins = None
    if sheet.rows.totals and sheet.columns.totals and sheet.wrong_totals():
        reading.tint(inside, Role.COUNT)
        margins = _margins(sheet, reading, any(inside))
        p = numbers(inside, least=0) if any(inside) else np.ones(len(inside))
    elif any(inside):
        p = reading.shares(inside, "The table")
        sheet.check_totals(reading)
    else:
        raise CellError(inside, "Fill in the table, or give both a last row and a last column named “total”.")
    p = p.reshape(len(rows), -1)
    if any(inside):
        first = some(labels(sheet.body[0]))
        said = f"A {len(rows)} × {len(columns)} table, whose first row is {first}. {said}"
    joint = Joint([y, x], [rows, columns], p, clues.cases(inside), margins)
    reading.state(joint, (gist(p), bool(margins)), said)


def _margins(sheet: Sheet, reading: Reading, started: bool) -> Margins:
    """Totals that are not the table's own are the margins that it should have."""
    down, across, wrong = list(sheet.columns.totals), list(sheet.rows.totals), sheet.wrong_totals()
    totals = [float(numbers(cells, least=0).sum()) for cells in (down, across)]
    if started and len(wrong) <= 2 and len(wrong) < len(down) + len(across):
        reading.query(CellError([total for total, _ in wrong], sheets.mismatch(*wrong[0])))
    if not math.isclose(*totals, rel_tol=1e-9):
        said = f"The row totals add up to {short(totals[0])}, and the column totals to {short(totals[1])}."
        raise CellError([*down, *across], f"{said} They must agree: is one rounded?", whole=True)
    by_row, by_column = reading.shares(down, "Each margin"), reading.shares(across, "Each margin")
    reading.tint([*down, *across], Role.MARGIN)
    source = ", from the table inside them" if started else ""
    reading.said = [f"The totals are margins to fit{source}.", *reading.said[:1]]
    return Margins(by_row, by_column, [*down, *across], started)


def _variables(sheet: Sheet) -> tuple[str, str]:
    """What the rows are, and the columns. Where nothing says, they are Y and X."""
    y, x = _variable(sheet.rows, sheet.columns.total), _variable(sheet.columns, sheet.rows.total)
    corner = sheet.corner
    if pair := clues.TWO_NAMES.fullmatch(corner.text):
        y, x = pair[1].strip(), pair[2].strip()
    elif clues.is_word(corner) and not says(corner, clues.WEIGHT, clues.WEIGHT_LETTER, clues.OF_TWO):
        y = y or corner.text
    y = y or ("X" if x.upper() == "Y" else "Y")
    x = x or ("Y" if y.upper() == "X" else "X")
    return (y, x) if y != x else ("Y", "X")


def _variable(side: Side, margin: Cell) -> str:
    """From its title, from labels such as X = 0, or from the name of its margin, such as p(x)."""
    found = [OF_VARIABLE.fullmatch(label.text) for label in side.labels]
    shared = {(each[1] or each[2].upper()) if each else "" for each in found}
    marginal = clues.MARGINAL.fullmatch(margin.text)
    titled = side.title.text if len(side.title.text.split()) < 3 else ""
    return (shared.pop() if len(shared) == 1 else "") or (marginal and (marginal[1] or marginal[2])) or titled


def _read_list(listing: Listing, reading: Reading) -> None:
    """Repeated combinations add up."""
    listing.check(reading)
    misfits.check_list(listing, reading)
    levels, size = listing.levels, len(listing.combinations)
    if len(levels) > MOST_VARIABLES or max(map(len, levels)) > limits.PROBLEM_COLUMNS:
        raise InputError(
            f"A list can have {MOST_VARIABLES} variables, with {limits.PROBLEM_COLUMNS} values each."
        )
    weights = reading.shares(listing.counts, "The list") if listing.counts else np.full(size, 1 / size)
    p = np.zeros(list(map(len, levels)))
    for combination, weight in zip(listing.combinations, weights, strict=True):
        p[tuple(map(list.index, levels, combination))] += weight
    names = [cell.text for cell in listing.headings[: len(levels)]]
    if not all(names) or len(set(names)) < len(names):
        names = list("XYZ"[: len(names)])
    each = listed([f"{clipped(name)} ({some(values)})" for name, values in zip(names, levels, strict=True)])
    if listing.counts:
        said = f"A list of {counted(size, 'combination')} of {each}, weighted {some(labels(listing.counts))}."
    else:
        said = f"{counted(size, 'observation')} of {each}, each counted once."
    cases = clues.cases(listing.counts) if listing.counts else size
    reading.state(Joint(names, levels, p, cases, listed=True), (gist(p), False), said)
