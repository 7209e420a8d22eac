"""Columns of cells become numbers, names or bands."""

from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from maxent_core.errors import InputError
from maxent_core.inputs.labels import merge_labels, quoted
from maxent_core.inputs.tables import guesses, numerals
from maxent_core.inputs.tables.bands import bands
from maxent_core.inputs.tables.layout import ROW_NAMES, Layout, Wanted
from maxent_core.inputs.tables.plain import Cells
from maxent_core.inputs.tables.report import Report
from maxent_core.inputs.tables.size import check_shape
from maxent_core.inputs.tables.survey import Column, survey

NARROW = {letter + 0xFEE0: letter for letter in range(0x21, 0x7F)}


def typed_table(layout: Layout, wanted: Wanted, report: Report) -> pd.DataFrame:
    """The table, with the settings in force in its `.attrs`. Whatever is not set is guessed."""
    names, types, notices = layout.names, layout.types, report.notices
    decimal, missing, merge_case = wanted.decimal, wanted.missing, wanted.merge_case
    absent = numerals.ABSENT if missing is None else {"", *(text.strip() for text in missing)}
    cells = {name: layout.columns[n] for n, name in enumerate(names) if types.get(name) != "ignore"}
    if counted := next((name for name in cells if types.get(name) == "counts"), None):
        counts = _counts(survey(counted, cells.pop(counted), absent), wanted, len(cells), report)
        notices.append(f"Each row was repeated as {quoted(counted)} says, making {counts.sum():,} rows.")
        cells = {name: _repeated(column, counts) for name, column in cells.items()}
    naming = [name for name in cells if types.get(name) == ROW_NAMES]
    index = _index(cells.pop(naming[0])) if naming else None
    notices += [f"Column {names.index(name) + 1} names the rows, so it is not data." for name in naming]
    if not cells:
        raise InputError("No column is left. Read at least one as numbers, names or bands.")

    columns = [survey(name, column, absent) for name, column in cells.items()]
    kinds = {
        c.name: types.get(c.name) or guesses.column_type(c, decimal, missing is None, report) for c in columns
    }
    named = [column for column in columns if kinds[column.name] == "names"]
    numeric = [column for column in columns if kinds[column.name] != "names"]
    mark = decimal or guesses.decimal_mark(numeric, wanted.separator, report)
    if missing is None:
        absent = guesses.missing_marks(named, notices)
    if merge_case is None:
        merge_case = guesses.case_is_a_slip(named, absent, notices)

    typed, merges = {}, list[str]()
    for column in columns:
        if kinds[column.name] == "names":
            typed[column.name] = _names(column, absent, merge_case, merges)
        else:
            values = _numbers(column, mark, notices)
            typed[column.name] = bands(values) if kinds[column.name] == "bands" else values
    notices.extend(merges)
    table = pd.DataFrame(typed)
    if index is not None:
        table.index = index
    table.attrs = {
        "decimal": mark,
        "missing": sorted({cell for column in columns for cell in column.gaps if cell and cell in absent}),
        "merge_case": merge_case and bool(merges),
        "columns": names,
        "types": {name: kinds.get(name) or types[name] for name in names},
    }
    return table


def _repeated(cells: Cells, counts: NDArray[np.int64]) -> Cells:
    """As codes, so that a long cell is still held only once."""
    used = counts > 0
    return cells.filter(used).dictionary_encode().take(np.arange(used.sum()).repeat(counts[used]))


def _index(written: Cells) -> "pd.Index[Any]":
    cells = written.to_numpy(zero_copy_only=False)
    try:
        return pd.Index(cells.astype(np.int64))
    except (ValueError, OverflowError):
        return pd.Index(cells).str.strip()


def _counts(column: Column, wanted: Wanted, width: int, report: Report) -> NDArray[np.int64]:
    values = _numbers(column, wanted.decimal or guesses.decimal_mark([column], wanted.separator, report), [])
    for wrong, fault in [
        (np.isnan(values), "is not a number"),
        (values < 0, "is negative"),
        (values != np.round(values), "is not a whole number"),
    ]:
        if wrong.any():
            cell = column.cells[column.codes[wrong.argmax()]]
            found = f"holds {quoted(cell)}, which {fault}" if cell else "is blank"
            raise InputError(
                f"Column {quoted(column.name)} is set to counts, but row {wrong.argmax() + 1:,} of the data "
                f"{found}. Each count must be 0, 1, 2 and so on."
            )
    total = sum(map(int, values.tolist()))
    if not total:
        raise InputError(f"Every count in column {quoted(column.name)} is 0, so no row is left.")
    try:
        check_shape(total, width)
    except InputError as error:
        raise InputError(f"The counts in {quoted(column.name)} make too many rows. {error}") from None
    return values.astype(np.int64)


def _numbers(column: Column, mark: str, notices: list[str]) -> NDArray[Any]:
    values = column.values(mark)
    if np.isinf(values).any():
        huge = quoted(column.cells[column.codes[np.isinf(values).argmax()]])
        raise InputError(f"Column {quoted(column.name)} holds {huge}, which is too large a number.")
    if words := sorted({*column.words, *column.gaps} - numerals.MISSING):
        listed = " and ".join(map(quoted, words[:2])) + (f" and {len(words) - 2:,} more" if words[2:] else "")
        notices.append(f"In column {quoted(column.name)}, {listed} became missing.")
    if signs := column.units:
        notices.append(f"In column {quoted(column.name)}, numbers were read without {' or '.join(signs)}.")
    return values


def _mend_slips(cells: NDArray[Any], name: str, merges: list[str]) -> None:
    """A word that is another label but for a full stop, or for full-width letters, becomes that label."""
    known = set(cells)
    for n, cell in enumerate(cells):
        word = cell and cell.translate(NARROW).removesuffix(".")
        if word != cell and word in known and word.isalpha():
            merges.append(f"Column {quoted(name)}: {quoted(cell)} counts as {quoted(word)}.")
            cells[n] = word


def _names(column: Column, absent: Collection[str], merge_case: bool, merges: list[str]) -> pd.Series:
    cells = np.array([None if cell in absent else cell for cell in column.cells], dtype=object)
    if column.repeats and merge_case:
        _mend_slips(cells, column.name, merges)
    codes: NDArray[Any] = column.codes
    if column.repeats and merge_labels(cells, merge_case=merge_case)[2]:
        codes, classes, notices = merge_labels(cells[codes], merge_case=merge_case)
        cells = np.array([*classes, None], dtype=object)
        merges.extend(f"Column {quoted(column.name)}: {notice}" for notice in notices)
    return pd.Series(pd.array(cells, pd.StringDtype("python")).take(codes), copy=False)
