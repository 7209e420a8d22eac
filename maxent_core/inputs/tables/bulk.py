"""Arrow's parser splits a whole text at once, wherever it would agree with the csv module."""

import csv
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow.csv import ConvertOptions, ParseOptions, ReadOptions, read_csv

from maxent_core.inputs.tables.grid import Grid, usual_width
from maxent_core.inputs.tables.plain import POOL, TEXT, Cells, joined

# For each column of text, Arrow reserves room for all the columns, and malloc may not reuse what is left
# over. So a table with more columns than this is parsed into codes, which need no such room.
NARROW = 8


def split_at_once(text: str, separator: str, head: list[str]) -> Grid | None:
    """The rows, or None if the quotes or a very long line need a closer look. `head` is the first lines."""

    def split(line: str) -> list[str]:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))

    if not separator.isascii() or text.startswith("\ufeff"):
        return None
    if '"' in text and not _is_tidy(text, separator):
        return None
    try:
        columns, lines = _parse(pa.py_buffer(text.encode()), separator, usual_width(map(split, head)))
        others = {i: split(line) for i, line in lines.items()}
        grid = Grid.merged(list(map(_without_initial_spaces, columns)), others)
    except (pa.ArrowInvalid, csv.Error):
        return None
    return grid.with_rows({i: [] for i, line in enumerate(head) if not line})


def _is_tidy(text: str, separator: str) -> bool:
    """Whether each quote that opens a cell closes it on the same line, and has no space beside it."""
    mark, inside = rf"\x{ord(separator):02x}", r'(?:[^"\n]|"")'
    cell = rf'(?:"(?:(?:[^" \n]|""){inside}*)?"| *(?:[^" \n{mark}][^\n{mark}]*)?)'
    whole = pa.scalar(text, TEXT, memory_pool=POOL)
    return pc.match_substring_regex(whole, rf"^{cell}(?:[\n{mark}]{cell})*$").as_py()


def _parse(data: Any, separator: str, width: int) -> tuple[list[Cells], dict[int, str]]:
    """The columns of the lines with `width` cells, and the other lines by position."""
    names, others = list(map(str, range(width))), {}

    kind = TEXT if width <= NARROW else pa.dictionary(pa.int32(), TEXT)

    def set_aside(line: Any) -> str:
        others[line.number - 1] = line.text
        return "skip"

    table = read_csv(
        data,
        ReadOptions(column_names=names, use_threads=False),  # only one thread can number the lines
        ParseOptions(delimiter=separator, ignore_empty_lines=False, invalid_row_handler=set_aside),
        ConvertOptions(column_types=dict.fromkeys(names, kind), check_utf8=False),
        memory_pool=POOL,
    )
    return [pa.concat_arrays(column.cast(TEXT).chunks, POOL) for column in table.columns], others


def _without_initial_spaces(cells: Cells) -> Cells:
    return pc.ascii_ltrim(cells, " ") if b" " in joined(cells) else cells
