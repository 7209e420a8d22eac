"""Reads a table whose every row is a distribution: a channel, or questions and their answers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from maxent_core import limits
from maxent_core.kit.numerals import counted
from maxent_core.kit.wording import clipped
from maxent_core.lessons.workbench.readers import clues, lists, sheets
from maxent_core.lessons.workbench.readers.cells import Cell, CellError, Rows, labels, spread, turned
from maxent_core.lessons.workbench.readers.clues import says
from maxent_core.lessons.workbench.readers.reading import FAR_FETCHED, Reading, gist, some
from maxent_core.lessons.workbench.readers.sheets import Sheet
from maxent_core.maths.arrays import Floats

ANSWER = re.compile(r"y|out(put)?s?|received|answers?|yes|no", re.IGNORECASE)
ASKED = re.compile(r"x|in(put)?s?|sent|questions?|.*\w\?", re.IGNORECASE)


@dataclass(frozen=True)
class Conditionals:
    names: list[str]
    rows: list[Floats]
    cases: int  # that every row counts, if they all count the same; else 0


def channel_readings(grid: Rows) -> Iterator[Reading]:
    return _readings(spread(grid), "input", "output")


def question_readings(grid: Rows) -> Iterator[Reading]:
    return _readings(spread(grid), "question", "answer")


def _readings(grid: Rows, each: str, result: str) -> Iterator[Reading]:
    read = partial(_read, each, result)
    tables = sheets.both_ways(sheets.tables(grid, lambda cell: says(cell, clues.TOTAL)))
    yield from sheets.readings(tables, partial(_read_table, each, result))
    yield from lists.as_tables(grid, read, turn=True)


def _read_table(each: str, result: str, sheet: Sheet, reading: Reading) -> None:
    lists.weigh_against_list(sheet, reading)
    _read(each, result, sheet, reading)


def _read(each: str, result: str, sheet: Sheet, reading: Reading) -> None:
    sheet.tint(reading)
    ragged = each == "question"  # some have fewer answers
    rows = [[cell for cell in row if cell] or row[:1] for row in sheet.body] if ragged else sheet.body
    _weigh(sheet, rows, reading)
    reading.doubt(len(sheet.body[0]) < 2 or (len(rows) < 2 and not ragged), FAR_FETCHED)
    sheet.check_size(limits.PROBLEM_ROWS if ragged else limits.PROBLEM_COLUMNS, limits.PROBLEM_COLUMNS)
    names, line = (
        labels(sheet.rows.labels, "Question " if ragged else ""),
        "column" if sheet.is_turned else "row",
    )
    shares = [
        reading.shares(cells, f"The {line} “{clipped(name)}”")
        for name, cells in zip(names, rows, strict=True)
    ]
    totals = [sum(clues.values(cells)) for cells in rows]
    counts = [cell for cells in rows if not _is_whole(cells) for cell in cells]
    if counts and any(map(clues.are_probabilities, rows)):
        reading.query(CellError(counts, f"This {line} does not add up to 1, as the others do."))
    whole = all(value.is_integer() for cells in rows for value in clues.values(cells))
    if len(set(totals)) == 1 < len(reading.said):
        reading.said = [f"Each {line} adds up to {totals[0]:g}, so its values are divided by that."]
    sheet.check_totals(reading)
    results = counted(len(sheet.body[0]), result) + (
        f" ({some(labels(sheet.columns.labels))})" if any(sheet.columns.labels) else ""
    )
    said = (
        f"{counted(len(rows), each)} ({some(names)}), a {line} each, and {results}. "
        f"The first {line} is {some(labels(rows[0]))}."
    )
    cases = int(totals[0]) if whole and len(set(totals)) == 1 else 0
    reading.state(Conditionals(names, shares, cases), gist(*shares), said)


def _is_whole(cells: Sequence[Cell]) -> bool:
    return clues.adds_up(cells, 1)


def _weigh(sheet: Sheet, rows: Rows, reading: Reading) -> None:
    """Rows are the documented way round. Labels, and totals that agree, can speak for the columns."""
    sheets.weigh_labels(sheet, reading)
    level, level_across = (
        _level(rows),
        _level([[cell for cell in line if cell] for line in turned(sheet.body)]),
    )
    named = _is_named(sheet) - _is_named(sheet.turned())
    reading.doubt(named < 0 and level_across >= level)
    if sheet.is_turned:
        reading.doubt(named <= 0 and not (level and not level_across))
    else:
        reading.doubt(
            level_across
            and not level
            and named <= 0
            and len(sheet.body[0]) > 1
            and any(map(clues.are_probabilities, turned(sheet.body)))
        )
    if (
        sheet.columns.given
        and not sheet.marked
        and all(cell.is_number for cell in sheet.columns.labels if cell)
    ):
        reading.doubt(
            level and _level([sheet.columns.labels, *rows]) and not clues.is_run(sheet.columns.labels)
        )


def _level(rows: Rows) -> bool:
    """Whether they all have the same total."""
    first = sum(clues.values(rows[0]))
    return len(rows) > 1 and (all(map(_is_whole, rows)) or all(clues.adds_up(row, first) for row in rows))


def _is_named(sheet: Sheet) -> bool:
    """Whether the words say that the rows are what is sent or asked, or that the columns are the results."""
    pair = clues.TWO_NAMES.fullmatch(sheet.corner.text)
    down, across = (Cell(name.strip()) for name in (pair.groups() if pair else ("", "")))
    down, across = (across, down) if sheet.is_turned else (down, across)
    asked = any(says(cell, ASKED) for cell in (down, sheet.rows.title)) or all(
        c.text.endswith("?") for c in sheet.rows.labels
    )
    answers = (
        {cell.text.lower() for cell in sheet.columns.labels}
        == {"yes", "no"}
        != {cell.text.lower() for cell in sheet.rows.labels}
    )
    return asked or answers or any(says(cell, ANSWER) for cell in (across, sheet.columns.title))
