"""The steps of reading a table, in order."""

from typing import TYPE_CHECKING

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs.tables.layout import SAMPLE_ROWS, find_layout
from maxent_core.inputs.tables.separators import text_rows
from maxent_core.inputs.tables.size import SPARE_ROWS, check_shape
from maxent_core.inputs.tables.source import ZIP, Source, decode, read_bytes
from maxent_core.inputs.tables.workbook import workbook_rows

if TYPE_CHECKING:
    import pandas as pd


def read_table(
    source: Source,
    *,
    header: bool | None = None,
    decimal: str | None = None,
    separator: str | None = None,
    sheet: str | int | None = None,
    encoding: str | None = None,
) -> "pd.DataFrame":
    """Read a CSV, TSV, TXT or XLSX file from a path or a binary file. Keywords override the guesses.

    header: whether the table's first row names its columns.
    decimal: the decimal mark, "." or ",".
    separator: the character between cells; " " for any run of spaces; "" for a single column.
    sheet: a workbook's sheet, by name or by position from 0.
    encoding: a text file's encoding, such as "cp1252".

    Columns of numbers are int64 or float64, the others hold strings, and a missing value is NA.
    `.attrs` holds the settings used, the workbook's `sheets`, and `notices` in plain text.
    A file that is damaged, ambiguous or too large raises InputError.
    """
    if decimal not in (None, ".", ","):
        raise InputError('The decimal mark must be "." or ",".')
    if header is not None and not isinstance(header, bool):
        raise InputError("header must be True (the first row names the columns), False or None.")
    if separator is not None and (len(separator) > 1 or separator in ('"', "\n", "\r")):
        raise InputError('The separator must be one character, not a quote or a line end, or "" for none.')

    data = read_bytes(source)
    notices: list[str] = []
    sheets: list[str] = []
    if data.startswith(ZIP):
        rows, sheet, sheets, decimal = workbook_rows(data, sheet, decimal, notices)
        separator = encoding = None
    else:
        text, encoding = decode(data, encoding, notices)
        _check_length(text, separator, decimal, header)
        rows, separator = text_rows(text, separator, decimal, notices)
        sheet = None
    names, body, header = find_layout(rows, header, notices)

    from maxent_core.inputs.tables.columns import typed_table  # loads pandas, which takes a while

    table, decimal = typed_table(names, body, decimal, separator, notices)
    table.attrs = {
        "notices": notices,
        "header": header,
        "decimal": decimal,
        "separator": separator,
        "encoding": encoding,
        "sheet": sheet,
        "sheets": sheets,
    }
    return table


def _check_length(text: str, separator: str | None, decimal: str | None, header: bool | None) -> None:
    """Near the row limit, titles and notes decide the matter, and the text's two ends show those quickly."""
    if limits.TABLE_ROWS <= text.count("\n") <= 2 * (limits.TABLE_ROWS + SPARE_ROWS):
        lines = text.split("\n")
        middle = lines[SAMPLE_ROWS:-SAMPLE_ROWS]
        del lines[SAMPLE_ROWS:-SAMPLE_ROWS]
        rows, _ = text_rows("\n".join(lines), separator, decimal, [])
        check_shape(rows=len(find_layout(rows, header, [])[1]) + len(middle) - middle.count(""))
