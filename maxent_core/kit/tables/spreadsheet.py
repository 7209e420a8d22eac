"""Rows as CSV text that a spreadsheet opens without running any of it."""

import csv
import io
from collections.abc import Iterable

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Numbers keep every digit and their sign, and None is an empty cell. Pass numbers as numbers."""
    text = io.StringIO()
    csv.writer(text).writerows(map(inert, row) for row in rows)
    return text.getvalue()


def inert(cell: object) -> object:
    """Text that could be read as a formula gets a leading apostrophe, which marks it as text."""
    if isinstance(cell, str) and (cell.lstrip().startswith(FORMULA_STARTS) or cell.startswith(("\t", "\r"))):
        return f"'{cell}"
    return cell
