"""Lines become cells, without letting a stray quote swallow the rows after it."""

import csv
import re
from functools import lru_cache
from typing import TYPE_CHECKING

from maxent_core.inputs.tables.numerals import is_number

if TYPE_CHECKING:
    from maxent_core.inputs.tables.grid import Grid

Rows = list[list[str]]
IN_QUOTES = r'(?>(?:[^"]++|"")*)'  # a quote inside them is doubled


def split_line(line: str, separator: str) -> list[str]:
    """One line's cells. Quotes count only when they wrap a whole cell."""
    if '"' not in line:
        return line.split() if separator == " " else line.split(separator) if separator else [line]
    if separator == " ":
        return [unquote(cell) for cell in re.findall(r'"[^"]*"(?!\S)|\S+', line)]
    if not separator:
        return [unquote(line)]
    return [unquote(cell) for cell in _cell_pattern(separator).findall(separator + line)]


def unquote(cell: str) -> str:
    match = re.fullmatch(rf' *+"({IN_QUOTES})" *+', cell)
    return match[1].replace('""', '"') if match else cell


def double_quoted(text: str, separators: str) -> str:
    """The text, with double quotes round each cell that had single ones: 'a, b' or 'O\\'Neil'."""

    def requote(cell: re.Match[str]) -> str:
        if cell[1] is None:
            return cell[0]
        return '"' + re.sub(r"\\(['\"\\])|'(')", r"\1\2", cell[1]).replace('"', '""') + '"'

    edge = re.escape(separators + "\n")
    if "'" not in text or not re.search(rf"'(?<![^{edge} ]')", text):  # none could open a cell
        return text
    single = r"'((?>(?:[^'\\\n]++|\\.|''|(?<=\w)'(?=\w))*))'"
    pad = "" if separators == " " else " *+"
    return re.sub(rf'(?<![^{edge}]){pad}(?:"{IN_QUOTES}"|{single}){pad}(?![^{edge}])', requote, text)


def split_text(text: str, separator: str, head: list[str], notices: list[str]) -> "Grid":
    """Every row's cells. `head` is the first lines."""
    from maxent_core.inputs.tables.bulk import split_at_once  # loads Arrow, which takes a while
    from maxent_core.inputs.tables.grid import Grid

    rows = split_at_once(text, separator, head) if separator.strip(" ") else None
    return rows or Grid.of(_split_lines(text.split("\n"), separator, notices))


def _split_lines(lines: list[str], separator: str, notices: list[str]) -> Rows:
    """A quoted cell may run over several lines, unless each is a full row by itself."""
    if separator.strip(" ") and (rows := _well_quoted(lines, separator)):
        if len(rows) == len(lines):
            return rows
        if not _are_rows([split_line(line, separator) for line in lines if line.strip()], rows):
            first = next(n for n, row in enumerate(rows, 1) if any("\n" in cell for cell in row))
            notices.append(
                f"Quoted text runs over several lines, first in row {first:,}, "
                f"so {len(lines):,} lines make {len(rows):,} rows of the file."
            )
            return rows
    return [split_line(line, separator) for line in lines]


def _are_rows(lines: Rows, joined: Rows) -> bool:
    """Whether the lines are all as wide, and each with an odd quote has a number or a known label."""
    if len(set(map(len, lines))) > 1:
        return False
    labels = {cell for row in joined for cell in row}
    opening = (line for line in lines if sum(cell.count('"') for cell in line) % 2)
    return all(any(cell in labels or is_number(cell) for cell in line) for line in opening)


def _well_quoted(lines: list[str], separator: str) -> Rows | None:
    ended = (line + "\n" for line in lines)
    try:
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return None


@lru_cache(8)
def _cell_pattern(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    return re.compile(rf'{mark}( *+"{IN_QUOTES}" *+(?={mark}|$)|[^{mark}]*+)')
