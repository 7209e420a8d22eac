"""The cells of a grid, and the numbers in them."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from maxent_core.errors import InputError
from maxent_core.inputs import parse_number, parse_numbers
from maxent_core.kit.demo.link import write_number
from maxent_core.kit.numerals import short
from maxent_core.lazy import cached_property
from maxent_core.maths.arrays import Floats

LARGEST = 1e100  # its square still fits in a float
CODE = re.compile(r"\d+\s*[-–]\s*\d+|0\d+")  # 18-24 and 01 are names before they are −6 and 1
LIST_MARK = re.compile(r"(?<=[\d%]);$")  # is left when 0,25; 0,75 is cut at its spaces
NAMED_LIST = re.compile(r"(?:([^=:]+)[=:])?(.*(?:[;\s]|,.*,).*)")  # p = 1/2, 1/4, 1/4
GLOSSED = re.compile(  # 30 (60%) is a count and its share, and no product; but 0.1(6) recurs
    r"(?<![^\s,;=:\[(])(?!\d*[.,]\d*\(\d+\))[\d.][\d.,/]*+%?(?:\s+|(?!.\d+/))[(\[]\s*[\d.][\d.,/]*\s*%?[)\]]"
    r"(?=$|[,;\])]|\s+[\d.])"
)
MATRIX = re.compile(
    r"((?:\w+|[pP]\([yY] ?\| ?[xX]\))\s*=|\D*\b(?:rows|columns|matrix)\b(?: are| is)?:?)?"
    r"([^a-z]+(?:and[^a-z]+)*)"
)
ROW_END = re.compile(r"[\])]\s*(?:,? and|[,;])?\s*[\[(]|,? and |;|\\\\")
PAIR = re.compile(r"(?:[pP]\((\w+)\)|['\"]?(\w+)['\"]?)\s*[=:]\s*([\d./]+%?)")  # a: 45, or P(a) = 0.45
PAIRS = re.compile(rf"(?:([^=:]+):\s+)?\{{?((?:{PAIR.pattern}[,;\s]+)+{PAIR.pattern})\}}?")


@dataclass(frozen=True)
class Cell:
    text: str = ""
    row: int = -1  # from 0; −1 for one that the grid does not have
    column: int = -1
    aside: str = ""  # words that were cut from it, and have no cell of their own

    def __bool__(self) -> bool:
        return bool(self.text)

    @property
    def name(self) -> str:
        """As a spreadsheet has it: B3."""
        return f"{chr(ord('A') + self.column)}{self.row + 1}"

    @cached_property
    def value(self) -> float | None:
        return _plain_number(self.text)

    @property
    def is_number(self) -> bool:
        return self.value is not None

    def number(self, text: str | None = None) -> float:
        """Its value, or that of `text`, which is a part of it."""
        if not self.text:
            raise CellError([self], "This cell is empty. Type a number, or 0.")
        value = _number_or_fault(text or self.text)
        if isinstance(value, str):
            raise CellError([self], value)
        if abs(value) > LARGEST:
            raise CellError([self], f"Keep numbers below {short(LARGEST)} in size.")
        return value


@lru_cache(4096)
def _plain_number(text: str) -> float | None:
    """The number that it plainly is. The letter e, for one, is a number only where one is needed."""
    if not any(map(str.isnumeric, text)) or CODE.fullmatch(text):
        return None
    value = _number_or_fault(text)
    return None if isinstance(value, str) else value


@lru_cache(4096)  # each reading of a grid tries the same cells, and a word is slow to refuse
def _number_or_fault(text: str) -> float | str:
    if found := GLOSSED.search(text):
        return f"“{found[0]}” holds two numbers. Keep one of them, or put * between them for their product."
    try:
        return parse_number(text)
    except InputError as error:
        return str(error)


Rows = list[list[Cell]]


class CellError(InputError):
    """A fault that lies in particular cells. The message is about the first."""

    def __init__(self, cells: Sequence[Cell], message: str, whole: bool = False) -> None:
        """With `whole`, it is about all of them together."""
        self.cells = [cell for cell in cells if min(cell.row, cell.column) >= 0]
        super().__init__(message if whole or not self.cells else f"Cell {self.cells[0].name}: {message}")


class NumberError(CellError):
    """These cells should hold numbers."""


def read_cells(text: str) -> Rows:
    """Rows of equal length, without the rows and columns that are empty."""
    lines = [line.split("\t") for line in text.split("\n")]
    filled = sorted({k for line in lines for k, cell in enumerate(line) if cell.strip()})
    if not filled:
        raise InputError("The grid is empty. Type or paste your problem, or choose an example.")
    return [
        [Cell(LIST_MARK.sub("", line[k].strip()) if k < len(line) else "", r, k) for k in filled]
        for r, line in enumerate(lines)
        if "".join(line).strip()
    ]


def turned(rows: Sequence[Sequence[Cell]]) -> Rows:
    return list(map(list, zip(*rows, strict=True)))


def spread(rows: Rows) -> Rows:
    """Where a row ends in a list, such as 1/2, 1/4, 1/4, each of its numbers gets a cell."""
    if len(rows[0]) > 2:
        return rows
    wide = [[*row[:-1], *_entries(row[-1], alone=len(row) == 1)] for row in rows]
    if len(wide) == len(wide[0]) == 1:
        return _matrix(rows[0][0]) or named_values(rows[0][0]) or wide
    width = max(map(len, wide))
    return [row + [Cell("", row[0].row, row[-1].column + 1)] * (width - len(row)) for row in wide]


def _matrix(cell: Cell) -> Rows:
    """One on a single line: [.9 .1; .3 .7], or the chain with rows .9 .1 and .3 .7."""
    found = MATRIX.fullmatch(re.sub(r"\\(?:begin|end)\{\w+\}|&|[.?]$", " ", cell.text))
    if not found or GLOSSED.search(cell.text):
        return []
    try:
        lines = [parse_numbers(line.strip("[]() ")) for line in ROW_END.split(found[2])]
    except InputError:
        return []
    if len(lines) < 2 or len(set(map(len, lines))) > 1 or len(lines[0]) < 2:
        return []
    aside, by_columns = re.subn(r"\bcolumns(?: are)?:?$", "", found[1] or "")
    cell = replace(cell, aside=re.sub(r"\brows(?: are)?:?$|^[A-Za-z](?:\(.+\))?\s*=", "", aside))
    rows = [[replace(cell, text=write_number(value)) for value in line] for line in lines]
    return turned(rows) if by_columns else rows


def named_values(cell: Cell) -> Rows:
    """A row for each of a = 0.5, b = 0.5, under the title that comes before them, if any."""
    if not (found := PAIRS.fullmatch(cell.text)):
        return []
    rows = [(found[1], "")] if found[1] else []
    rows += [(event or name, value) for event, name, value in PAIR.findall(found[2])]
    return [[replace(cell, text=text) for text in row] for row in rows]


def _entries(cell: Cell, alone: bool) -> list[Cell]:
    found = None if cell.is_number or GLOSSED.search(cell.text) else NAMED_LIST.fullmatch(cell.text)
    try:
        values = parse_numbers(found[2]) if found else ()
    except InputError:
        values = ()
    if not found or len(values) < (1 if alone and found[1] else 2):
        return [cell]
    name = [found[1].strip()] if found[1] else []
    return [replace(cell, text=text) for text in (*name, *map(write_number, values))]


def texts(cells: Iterable[Cell]) -> set[str]:
    return {cell.text for cell in cells}


def labels(cells: Sequence[Cell], prefix: str = "") -> list[str]:
    """An empty one is named by its position."""
    return [cell.text or f"{prefix}{k}" for k, cell in enumerate(cells, 1)]


def numbers(cells: Sequence[Cell], least: float = -math.inf) -> Floats:
    """Marks every cell that is not a number."""
    values, faults = [], []
    for cell in cells:
        try:
            values.append(cell.number())
            if values[-1] < least:
                raise CellError([cell], "A probability, count or weight cannot be negative.")
        except CellError as fault:
            faults.append(fault)
    if faults:
        raise NumberError([cell for fault in faults for cell in fault.cells], str(faults[0]), whole=True)
    return np.array(values)
