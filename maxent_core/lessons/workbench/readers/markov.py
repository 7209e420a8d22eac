"""Reads a Markov chain: a square table whose rows, or whose columns, are the chances of the next state."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from maxent_core.kit.numerals import counted
from maxent_core.lessons.workbench.readers import clues, lists, misfits, sheets
from maxent_core.lessons.workbench.readers.cells import Cell, CellError, Rows, labels, spread
from maxent_core.lessons.workbench.readers.reading import Reading, some
from maxent_core.lessons.workbench.readers.rows import read_rows
from maxent_core.lessons.workbench.readers.sheets import Sheet
from maxent_core.lessons.workbench.readers.statements import stated_conditionals, stated_reading

WHEN = "next|now|today|tomorrow|before|after"
# to A, X(n+1) = A, or A today
ROUND_STATE = re.compile(rf"^(?:from|to|{WHEN}):?\s+|.*=\s*|\s+\(?(?:{WHEN})\)?$")
STEP = re.compile(r"(\w+)\s*(?:-+>|→)\s*(\w+)|\b[pP]_?\{?(\d),?(\d)\b\}?(?=\s*=)")  # A → B, or p12 =


def readings(grid: Rows) -> Iterator[Reading]:
    if stated := stated_conditionals(list(map(_as_conditionals, grid))):
        yield stated_reading(grid, partial(_read, stated))
        return
    grid = spread(grid)
    yield from sheets.either_way(grid, _read_table)
    yield from lists.as_tables(grid, _read)


def _as_conditionals(row: list[Cell]) -> list[Cell]:
    """A → B is p(B | A). A paste may be cut at its spaces."""
    line = " ".join(cell.text for cell in row)
    text, found = STEP.subn(lambda step: f"p({step[2] or step[4]} | {step[1] or step[3]})", line)
    return [replace(row[0], text=text)] if found else row


def _read_table(sheet: Sheet, reading: Reading) -> None:
    lists.weigh_against_list(sheet, reading)
    across = _states(sheet.columns.labels)
    if set(across) < set(_states(sheet.rows.labels)):  # the others may be a distribution to start from
        for cell in (cell for cell in sheet.rows.labels if _states([cell])[0] not in across):
            said = "would be a state that nothing leads to. If it is no state, empty it and its numbers."
            misfits.ask(reading, cell, said)
    _read(sheet, reading)


def _read(sheet: Sheet, reading: Reading) -> None:
    square = _in_order(sheet)
    read_rows("state", "next state", square, reading)
    if len(square.body) != len(square.body[0]):
        size = f"{counted(len(sheet.body), 'state')}, but {counted(len(sheet.body[0]), 'next state')}"
        said = f"A chain needs a row and a column for each state. This has {size}."
        raise CellError([cell for row in sheet.body for cell in row], said, whole=True)
    down, across = _states(square.rows.labels), _states(square.columns.labels)
    named = square.rows.labels if any(down) else square.columns.labels
    if again := [cell for cell in named if cell and _states(named).count(_states([cell])[0]) > 1]:
        raise CellError(again, "Two states have this name. Give each its own.")
    if any(down) and any(across) and down != across:
        if strangers := [
            cell for cell, a, b in zip(named, down, across, strict=True) if a != b and a in across
        ]:
            raise CellError(strangers, "The rows and the columns must name the same states.")
        reading.doubt(True)
        reading.said.append("The rows and the columns are named differently, and are matched in order.")
        if not (clues.is_series(square.rows.labels) or clues.is_series(square.columns.labels)):
            said = f"would be the same state as “{some(labels(named[:1]))}”. Give both sides the same names."
            misfits.ask(reading, square.columns.labels[0], said)
    names, line = labels(named), "column" if sheet.is_turned else "row"
    reading.problem = replace(reading.problem, names=names, results=names)
    reading.said[0] = (
        f"A chain of {counted(len(names), 'state')} ({some(names)}), with a {line} for the steps from each. "
        f"From state {some(names[:1])}, they are {some(labels(square.body[0]))}."
    )


def _states(cells: list[Cell]) -> list[str]:
    return [ROUND_STATE.sub("", cell.text.lower(), count=1) for cell in cells]


def _in_order(sheet: Sheet) -> Sheet:
    """Its columns in the order of its rows, if they name the same states. In a list, some may have none."""
    down, across = _states(sheet.rows.labels), _states(sheet.columns.labels)
    if not all(down) or len(set(across)) < len(across) or not set(across) <= set(down):
        return sheet

    def ordered(cells: list[Cell], missing: list[Cell]) -> list[Cell]:
        by_state = dict(zip(across, cells, strict=True))
        return list(map(by_state.get, down, missing))

    zeros, totals = [Cell("0")] * len(down), list(sheet.rows.totals)
    rows = replace(sheet.rows, totals=totals and ordered(totals, zeros))
    columns = replace(sheet.columns, labels=ordered(sheet.columns.labels, sheet.rows.labels))
    return replace(sheet, rows=rows, columns=columns, body=[ordered(row, zeros) for row in sheet.body])
