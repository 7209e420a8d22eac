"""A workbook's sheet becomes rows of text, like those of a CSV file."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from maxent_core.errors import InputError
from maxent_core.inputs.labels import quoted
from maxent_core.inputs.tables import numerals
from maxent_core.inputs.tables.archive import check_archive
from maxent_core.inputs.tables.extents import check_xls
from maxent_core.inputs.tables.layout import Wanted
from maxent_core.inputs.tables.quoting import Rows
from maxent_core.inputs.tables.report import Report

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # how XLSX and ODS files start, and how XLS files do


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLE))


def workbook_rows(data: bytes, wanted: Wanted, report: Report) -> tuple[Rows, dict[str, Any]]:
    """The rows, and the settings used: format, sheet, sheets, and the decimal mark that the rows have."""
    from python_calamine import SheetVisibleEnum

    with _opened(data) as (book, kind):
        names = book.sheet_names
        if wanted.sheet is None:
            visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
            chosen = _first_table(book, visible or names)
        else:
            chosen = book.get_sheet_by_name(_sheet_name(wanted.sheet, names), load_merged_cells=False)
        cells = chosen.to_python(skip_empty_area=False) if chosen and chosen.height else []
    if not cells:
        said = "The workbook is empty." if wanted.sheet is None else "That sheet is empty. Choose another."
        raise InputError(said)
    if wanted.sheet is None and len(names) > 1:
        report.notices.append(f"The workbook has {len(names)} sheets. This is {quoted(chosen.name)}.")
    mark = wanted.decimal or _guess_mark(cells, report)
    rows = [[cell if type(cell) is str else _spell(cell, mark) for cell in row] for row in cells]
    return rows, {"format": kind, "sheet": chosen.name, "sheets": names, "decimal": mark}


def sheet_names(data: bytes) -> list[str]:
    """The sheets to choose from, even if one of them cannot be read. Other files have none."""
    try:
        with _opened(data) as (book, _):
            return list(book.sheet_names)
    except InputError:
        return []


@contextmanager
def _opened(data: bytes) -> Iterator[tuple[Any, str]]:
    """The workbook, once measured, and its kind."""
    from python_calamine import CalamineWorkbook

    try:
        if data.startswith(OLE):
            check_xls(data)
        kind = "xls" if data.startswith(OLE) else check_archive(data)
        yield CalamineWorkbook.from_filelike(io.BytesIO(data)), kind
    except (InputError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # damage raises errors of every sort, and a panic in Rust is no Exception
        raise InputError(
            "This file is damaged, has a password, or is not a workbook. Save it again from a spreadsheet."
        ) from error


def _first_table(book: Any, names: list[str]) -> Any:
    """The first sheet with more on it than a few notes, or else the fullest."""
    small = []
    for name in names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        if sheet.width > 1 and sheet.height > 4:
            return sheet
        small.append(sheet)
    return max(small, key=lambda sheet: sheet.width * sheet.height, default=None)


def _sheet_name(sheet: str | int, names: list[str]) -> str:
    if isinstance(sheet, int) and 0 <= sheet < len(names):
        return names[sheet]
    if isinstance(sheet, str) and sheet in names:
        return sheet
    raise InputError(f"There is no sheet {quoted(str(sheet))}. Choose from {', '.join(map(quoted, names))}.")


def _guess_mark(cells: list[list[Any]], report: Report) -> str:
    """Only numbers that were stored as text have a decimal mark."""
    texts = {cell for row in cells for cell in row if type(cell) is str and ("," in cell or "." in cell)}
    figures = sorted(numerals.bare(text.strip()) for text in texts)
    fits = {figure: numerals.marks_that_fit([figure]) for figure in figures}
    evidence = {marks[0] for marks in fits.values() if len(marks) == 1}
    return numerals.choose_mark((f for f in fits if len(fits[f]) == 2), evidence, True, report)


def _spell(cell: Any, mark: str) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0").replace(".", mark)
    return str(cell).upper() if isinstance(cell, bool) else str(cell)
