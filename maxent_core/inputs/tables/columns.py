"""Columns of cells become numbers or labels. The work is done once for each distinct cell."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from maxent_core.errors import InputError
from maxent_core.inputs.labels import merge_labels, quoted
from maxent_core.inputs.tables import numerals
from maxent_core.inputs.tables.quoting import Rows

ABSENT = numerals.MISSING | numerals.NOT_A_NUMBER
MOSTLY = 0.7  # a column with this share of numbers was probably meant to hold nothing else
FEW_LABELS = 20


@dataclass
class Column:
    name: str
    codes: NDArray[np.intp]  # each row's position in `cells`
    cells: list[str]  # the distinct cells
    figures: list[str]  # those that are not missing, as bare numerals if they are all numbers
    marks: list[str]  # the decimal marks under which they are all numbers


def typed_table(
    names: list[str], body: Rows, decimal: str | None, separator: str | None, notices: list[str]
) -> tuple[pd.DataFrame, str]:
    """The table, and the decimal mark used."""
    grid = np.array(body, dtype=object)
    columns = [_survey(name, grid[:, n]) for n, name in enumerate(names)]
    mark = decimal or _guess_mark(columns, separator, notices)
    typed = {}
    for column in columns:
        if mark in column.marks or (column.marks and not decimal):
            typed[column.name] = _numbers(column, mark if mark in column.marks else column.marks[0], notices)
        else:
            typed[column.name] = _labels(column, notices)
    return pd.DataFrame(typed), mark


def _survey(name: str, cells: NDArray[Any]) -> Column:
    codes, distinct = pd.factorize(cells)
    stripped = [cell.strip() for cell in distinct.tolist()]
    figures = [cell for cell in stripped if cell not in ABSENT]
    marks = []
    if figures and all(map(numerals.is_number, figures[:20])):
        if re.search(r"[^-+.,0-9eE\n]|-(?:\n|$)", "\n".join(figures)):
            figures = [numerals.bare(cell) for cell in figures]
        marks = numerals.marks_that_fit(figures)
    return Column(name, codes, stripped, figures, marks)


def _guess_mark(columns: list[Column], separator: str | None, notices: list[str]) -> str:
    evidence = {column.marks[0] for column in columns if len(column.marks) == 1}
    undecided = [cell for column in columns if len(column.marks) == 2 for cell in column.figures]
    mark = numerals.choose_mark(undecided, evidence, point_is_usual=separator != ";")
    example = next((cell for cell in undecided if "." in cell or "," in cell), None)
    if example and len(evidence) != 1 and separator != ",":
        notices.append(
            f"The point in {quoted(example)} was read as a decimal mark, not as marking thousands."
        )
    elif example and ("," in example or mark == ","):
        reading = numerals.plain([example], mark)[0]
        notices.append(f"{quoted(example)} was read as {reading}, going by the file's other numbers.")
    return mark


def _numbers(column: Column, mark: str, notices: list[str]) -> NDArray[Any]:
    texts = numerals.plain(column.figures, mark)
    if len(texts) == len(column.cells) and all(len(t) <= 18 and t.lstrip("+-").isdecimal() for t in texts):
        values = np.array(list(map(int, texts)), dtype=np.int64)
    else:
        values = np.full(len(column.cells), np.nan)
        values[[cell not in ABSENT for cell in column.cells]] = list(map(float, texts))
        if np.isinf(values).any():
            huge = quoted(column.cells[np.isinf(values).argmax()])
            raise InputError(f"Column {quoted(column.name)} holds {huge}, which is too large a number.")
    if odd := sorted(numerals.NOT_A_NUMBER.intersection(column.cells)):
        notices.append(f"In column {quoted(column.name)}, {' and '.join(map(quoted, odd))} became missing.")
    everything = "".join(column.cells)
    if signs := [sign for sign in numerals.UNITS if sign in everything]:
        notices.append(f"In column {quoted(column.name)}, numbers were read without {' or '.join(signs)}.")
    return values[column.codes]


def _labels(column: Column, notices: list[str]) -> pd.Series:
    cells = np.array([None if cell in numerals.MISSING else cell for cell in column.cells], dtype=object)
    values = cells[column.codes]
    if complaint := _why_not_numbers(column):
        notices.append(f"Column {quoted(column.name)} was read as labels, not numbers, as {complaint}.")
    if len(cells) <= max(FEW_LABELS, len(values) // 2) and merge_labels(cells)[2]:
        codes, classes, merges = merge_labels(values)
        values = np.array([*classes, None], dtype=object)[codes]
        notices.extend(f"Column {quoted(column.name)}: {merge}" for merge in merges)
    return pd.Series(values, dtype=pd.StringDtype("python"))


def _why_not_numbers(column: Column) -> str | None:
    """What keeps a column that is mostly numbers from being read as numbers."""
    sample = [cell for code in column.codes[:200] if (cell := column.cells[code]) not in ABSENT]
    if not sample or sum(map(numerals.is_number, sample)) < MOSTLY * len(sample):
        measured = sample and all(re.fullmatch(r"-?[\d.,]+ [^\W\d]{1,5}", cell) for cell in sample)
        return f"its cells have units, like {quoted(sample[0])}" if measured else None
    if column.marks:
        return "its numbers do not use the decimal mark that was set"
    word = next((cell for cell in column.cells if cell not in ABSENT and not numerals.is_number(cell)), None)
    return f"it holds {quoted(word)}" if word else "it mixes decimal points and decimal commas"
