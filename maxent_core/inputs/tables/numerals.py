"""Cells that are numbers, however they are written, and cells that are missing."""

import math
import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from maxent_core.inputs.labels import quoted
from maxent_core.inputs.tables.report import Report

FEW_NUMBERS = 10  # more different numbers than this are probably amounts, not codes for classes
MISSING = frozenset(
    {"", "?", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "<NA>"}
    | {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"}
)
# Missing among numbers, but fair labels among words.
NOT_A_NUMBER = frozenset({"-", "--", "–", "—", ".", "na", "n.a.", "N.A.", "inf", "-inf", "Inf", "-Inf"})
NOT_A_NUMBER |= {"Infinity", "-Infinity"}
ABSENT = MISSING | NOT_A_NUMBER
# Among numbers these too say that there is none, whatever the column's other evidence.
NO_VALUE = re.compile(
    r"[^\w<>]{1,4}|#\w+[!?]?|[(\[]?(?:n[./ ]?[adrsv]|k\.? ?a|s[./]?[do]|nil|null|none|nan|nat|missing"
    r"|unknown|unk|blank|empty|no (?:data|answer|value)|not \w+|refused|don.t know|tb[acd]|unbekannt|fehlt"
    r"|keine angabe|inconnu|manquant|desconocido|sin datos?|onbekend|brak|нет данных|н/д|不明)\.?[)\]]?",
    re.IGNORECASE,
)
MARKS = {".": "point", ",": "comma"}
UNITS = "$€£¥₹%"
TIDY = str.maketrans({"−": "-", "\xa0": " ", "\u202f": " ", "\u2009": " ", "’": "'"})
TIDY |= {ord(narrow) + 0xFEE0: narrow for narrow in "0123456789+-.,"}  # full-width forms


def _pattern(mark: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands} ']\d{{3}})+|[1-9]\d?(?:[{thousands}]\d\d)+[{thousands}]\d{{3}}"
    return re.compile(rf"[-+]?(?:(?:\d+|{grouped})(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d{{1,3}})?")


DIGIT = re.compile(r"\d")
NUMBER = {".": _pattern(".", ","), ",": _pattern(",", ".")}  # Arrow reads these too, as RE2


def bare(cell: str) -> str:
    """A number without its currency or per cent sign, and with an accountant's minus put in front."""
    text = cell.translate(TIDY).strip(UNITS + " ")
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    elif text.endswith("-"):
        text = "-" + text[:-1]
    return "-" + text[1:].strip(UNITS + " ") if text.startswith("-") else text


def is_number(cell: str) -> bool:
    if NUMBER["."].fullmatch(cell):  # as most are
        return True
    if not DIGIT.search(cell):
        return False
    text = bare(cell.strip())
    return any(pattern.fullmatch(text) for pattern in NUMBER.values())


def is_blank(cell: str) -> bool:
    """Whether a cell says nothing of its column's kind."""
    return cell in ABSENT or bool(not cell[:1].isdigit() and NO_VALUE.fullmatch(cell) and cell not in UNITS)


def value_of(cell: str, decimal: str | None = None) -> float:
    """One cell's number, or NaN. It is evidence about the layout, and never goes into a table."""
    text = _plain_cell(cell, decimal)
    return float(text) if text else math.nan


def values_of(cells: list[str], decimal: str | None) -> NDArray[np.float64]:
    """The numbers among some cells, as `value_of` reads them."""
    try:
        values = np.array(plain(cells, decimal) if decimal else cells, dtype=float)
    except ValueError:
        known = {cell: value_of(cell, decimal) for cell in set(cells)}
        values = np.array([known[cell] for cell in cells])
    return values[abs(values) < 1e100]


def last_place(cell: str, decimal: str | None) -> float:
    """The worth of a number's last digit."""
    digits, _, power = _plain_cell(cell, decimal).lower().partition("e")
    return 10.0 ** max(-99, min(99, int(power or 0) - len(digits.partition(".")[2])))


def _plain_cell(cell: str, decimal: str | None) -> str:
    numeral = [bare(cell.strip())]
    marks = marks_that_fit(numeral)
    return plain_under_either(numeral, decimal or ".", marks)[0] if marks else ""


def marks_that_fit(numerals: list[str]) -> list[str]:
    """The decimal marks under which all of these are numbers."""
    return [mark for mark, pattern in NUMBER.items() if all(map(pattern.fullmatch, numerals))]


def plain(numerals: list[str], mark: str) -> list[str]:
    """The numerals as Python writes them."""
    table = str.maketrans(mark, ".", " '" + ("," if mark == "." else "."))
    return "\n".join(numerals).translate(table).split("\n")


def plain_under_either(numerals: list[str], mark: str, fitting: list[str]) -> list[str]:
    """As `plain`, but with the other mark where only that fits. `fitting` are the marks that fit them all."""
    if numerals and fitting:
        return plain(numerals, mark if mark in fitting else fitting[0])
    return [plain_under_either([numeral], mark, marks_that_fit([numeral]))[0] for numeral in numerals]


def choose_mark(undecided: Iterable[str], evidence: set[str], point_is_usual: bool, report: Report) -> str:
    """The decimal mark for numerals, such as 1,234, that could be read either way."""
    if len(evidence) == 1:
        return next(iter(evidence))
    if numeral := next((n for n in undecided if "," in n or ("." in n and not point_is_usual)), None):
        whole, fraction = re.sub("[.,]", "", numeral), numeral.replace(",", ".")
        said = (
            f"{quoted(numeral)} could mean {whole} or {fraction}, and the other numbers do not settle which"
        )
        answers = {f"A {name}: {plain([numeral], mark)[0]}": mark for mark, name in MARKS.items()}
        report.ask(f"{said}. Is the decimal mark a point or a comma?", "decimal", answers)
    return "."
