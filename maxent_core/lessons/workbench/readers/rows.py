"""Reads a table whose every row is a distribution: a channel, a chain, or questions and their answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from maxent_core import limits
from maxent_core.kit.numerals import counted
from maxent_core.kit.wording import clipped
from maxent_core.lessons.workbench.readers import clues, lists, misfits, sheets
from maxent_core.lessons.workbench.readers.cells import Cell, CellError, Rows, labels, spread, turned
from maxent_core.lessons.workbench.readers.clues import says
from maxent_core.lessons.workbench.readers.reading import FAR_FETCHED, Reading, gist, some
from maxent_core.lessons.workbench.readers.sheets import Sheet
from maxent_core.lessons.workbench.readers.statements import stated_conditionals, stated_reading
from maxent_core.maths.arrays import Floats

ANSWER = re.compile(r"y|out(put)?s?|received|answers?|yes|no", re.IGNORECASE)
ASKED = re.compile(r"x|in(put)?s?|sent|questions?|.*\w\?", re.IGNORECASE)
NEXT = re.compile(r"(?:to|next|tomorrow|after|new)\b.*|j|.*[nt] ?\+ ?1\W*", re.IGNORECASE)
NOW = re.compile(r"(?:from|now|current|present|today|before|old)\b.*|i|.*[nt] ?[-−] ?1\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Conditionals:
    names: list[str]
    rows: list[Floats]
    cases: int  # that every row counts, if they all count the same; else 0
    results: list[str]  # what the columns are called
    places: list[list[int]]  # the columns that each row fills


def readings(each: str, result: str, grid: Rows) -> Iterator[Reading]:
    """`each` is what a row is called, such as "input", and `result` what a column is."""
    if each == "input" and (stated := stated_conditionals(grid)):
        yield stated_reading(grid, partial(read_rows, each, result, stated))
        return
    grid = spread(grid)
    yield from sheets.either_way(grid, partial(_read_table, each, result))
    yield from lists.as_tables(grid, partial(read_rows, each, result))


channel_readings = partial(readings, "input", "output")
question_readings = partial(readings, "question", "answer")


def _read_table(each: str, result: str, sheet: Sheet, reading: Reading) -> None:
    lists.weigh_against_list(sheet, reading)
    if each == "question":
        misfits.check_counts(sheet, reading)
    read_rows(each, result, sheet, reading)


def read_rows(each: str, result: str, sheet: Sheet, reading: Reading) -> None:
    sheet.tint(reading)
    misfits.check_categories(sheet, reading)
    reading.title([label for k, label in enumerate(sheet.columns.labels) if not any(sheet.column(k))])
    ragged = each == "question"  # some have fewer answers
    rows = [[cell for cell in row if cell] or row[:1] for row in sheet.body] if ragged else sheet.body
    _weigh(sheet, rows, reading, *((NOW, NEXT) if each == "state" else (ASKED, ANSWER)))
    reading.doubt(len(sheet.body[0]) < 2 or (len(rows) < 2 and not ragged), FAR_FETCHED)
    sheet.check_size(limits.PROBLEM_ROWS if ragged else limits.PROBLEM_COLUMNS, limits.PROBLEM_COLUMNS)
    names = labels(sheet.rows.labels, "Question " if ragged else "")
    line = "column" if sheet.is_turned else "row"
    shares = [
        reading.shares(cells, f"The {line} “{clipped(name)}”")
        for name, cells in zip(names, rows, strict=True)
    ]
    totals = [sum(clues.values(cells)) for cells in rows]
    counts = [cell for cells in rows if not clues.adds_up(cells, 1) for cell in cells]
    if counts and any(map(clues.are_probabilities, rows)):
        reading.query(CellError(counts, f"This {line} does not add up to 1, as the others do."))
    whole = all(value.is_integer() for cells in rows for value in clues.values(cells))
    if len(set(totals)) == 1 < len(reading.said):
        reading.said = [f"Each {line} adds up to {totals[0]:g}, so its values are divided by that."]
    sheet.check_totals(reading)
    results = counted(len(sheet.body[0]), result)
    if any(sheet.columns.labels):
        results += f" ({some(labels(sheet.columns.labels))})"
    said = (
        f"{counted(len(rows), each)} ({some(names)}), a {line} each, and {results}. "
        f"The first {line} is {some(labels(rows[0]))}."
    )
    cases = int(totals[0]) if whole and len(set(totals)) == 1 else 0
    places = [[k for k, cell in enumerate(row) if cell] for row in sheet.body]
    headings = labels(sheet.columns.labels, "Answer " if ragged else "")
    reading.state(Conditionals(names, shares, cases, headings, places), gist(*shares), said)


def _weigh(sheet: Sheet, rows: Rows, reading: Reading, *sides: re.Pattern[str]) -> None:
    """Rows are the documented way round. Labels, and totals that agree, can speak for the columns."""
    sheets.weigh_labels(sheet, reading)
    columns, headings = turned(sheet.body), sheet.columns.labels
    level, level_across = _level(rows), _level([[cell for cell in column if cell] for column in columns])
    named = _is_named(sheet, *sides) - _is_named(sheet.turned(), *sides)
    reading.doubt(named < 0 and level_across >= level)
    if sheet.is_turned:
        reading.doubt(named <= 0 and not (level and not level_across))
    elif level_across and not level and named <= 0:
        reading.doubt(len(columns) > 1 and any(map(clues.are_probabilities, columns)))
    if sheet.columns.given and not sheet.marked and all(cell.is_number for cell in headings if cell):
        reading.doubt(level and _level([headings, *rows]) and not clues.is_run(headings))


def _level(rows: Rows) -> bool:
    """Whether they all have the same total."""
    totals = 1, sum(clues.values(rows[0]))
    return len(rows) > 1 and any(all(clues.adds_up(row, total) for row in rows) for total in totals)


def _shared_words(names: list[Cell]) -> list[Cell]:
    """Such as “sent”, in “sent 0” and “sent 1”."""
    words = [set(re.findall(r"[a-z]{2,}", name.text.lower())) for name in names]
    return list(map(Cell, set.intersection(*words))) if len(names) > 1 else []


def _is_named(sheet: Sheet, cause: re.Pattern[str], result: re.Pattern[str]) -> bool:
    """Whether the words say that the rows are what is sent or asked, or that the columns are the results."""
    pair = clues.TWO_NAMES.fullmatch(sheet.corner.text)
    down, across = (Cell(name.strip()) for name in (pair.groups() if pair else ("", "")))
    down, across = (across, down) if sheet.is_turned else (down, across)
    names, headings = ({cell.text.lower() for cell in side.labels} for side in (sheet.rows, sheet.columns))
    asked = any(says(cell, cause) for cell in (down, sheet.rows.title, *_shared_words(sheet.rows.labels)))
    answered = any(
        says(cell, result) for cell in (across, sheet.columns.title, *_shared_words(sheet.columns.labels))
    )
    is_quiz = all(name.endswith("?") for name in names) or headings == {"yes", "no"} != names
    return asked or answered or (is_quiz and cause is ASKED)
