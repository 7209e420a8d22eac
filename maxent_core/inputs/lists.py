"""Lists of numbers, as people type and paste them: weights and counts."""

import re

from maxent_core import limits
from maxent_core.errors import InputError
from maxent_core.inputs.cells import split_cells
from maxent_core.inputs.numbers import parse_number
from maxent_core.inputs.numerals import COMMA_THOUSANDS, DECIMAL_COMMA


def parse_numbers(text: str, what: str = "numbers", size: int = 0) -> tuple[float, ...]:
    """Read one row or one column of numbers. `what` names them in messages, as a plural.

    `size` is how many are expected, if that is known. It serves only to settle commas that are in doubt.

    >>> parse_numbers("0,5; 1/4; 25%", "weights")
    (0.5, 0.25, 0.25)
    """
    return _values(_cells(text, what, size), what)


def parse_counts(text: str) -> tuple[int, ...]:
    """Read how often each outcome was seen. Counts are whole, so 3,246 means 3246."""
    cells = _cells(text, "counts")
    counts = _values(cells, "counts", whole=True)
    for cell, count in zip(cells, counts, strict=True):
        if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", cell):
            raise InputError(f"“{cell}” is unclear as a count. Write it with no point.")
        if count < 0 or not count.is_integer() or cell.endswith("%"):
            raise InputError(f"Counts are whole numbers, zero or more, and “{cell}” is not.")
        if count > limits.COUNT:
            raise InputError(f"A count can be at most {limits.COUNT:,}.")
    if len(counts) < 2:
        raise InputError("Give at least two counts, one for each outcome.")
    if not any(counts):
        raise InputError("The counts are all zero. At least one outcome must have been seen.")
    return tuple(map(int, counts))


def check_length(text: str, what: str) -> None:
    if len(text) > limits.LIST_CHARACTERS:
        raise InputError(f"The {what} can take up at most {limits.LIST_CHARACTERS:,} characters.")


def _cells(text: str, what: str, size: int = 0) -> list[str]:
    check_length(text, what)
    cells = split_cells(text, what, size)
    if not cells:
        raise InputError(f"No {what} were given. Type numbers with spaces between them.")
    if len(cells) > limits.OUTCOMES:
        raise InputError(f"There can be at most {limits.OUTCOMES} {what}, and here are {len(cells)}.")
    return cells


def _values(cells: list[str], what: str, whole: bool = False) -> tuple[float, ...]:
    comma = "" if whole else _meaning_of_comma(cells)
    values = []
    for place, cell in enumerate(cells, start=1):
        try:
            values.append(_value(cell, comma))
        except InputError as error:
            raise InputError(f"Entry {place} of the {what}: {error}") from None
    return tuple(values)


def _meaning_of_comma(cells: list[str]) -> str:
    """What to put for the comma in 1,250, going by the other cells. It stays if they do not tell."""
    if any(DECIMAL_COMMA.fullmatch(cell) and not COMMA_THOUSANDS.fullmatch(cell) for cell in cells):
        return "."
    if any(COMMA_THOUSANDS.fullmatch(cell) and not DECIMAL_COMMA.fullmatch(cell) for cell in cells):
        return ""
    return ","


def _value(cell: str, comma: str) -> float:
    outside = re.sub(r"\([^()]*\)", "()", cell)
    # 1-3 is not meant as −2, nor 1/2/2020 as a fraction, nor 1,1/2 as 0.55.
    if re.search(r"[0-9][-+]|[/,][0-9. ]*/|/[0-9. ]*,|:.", outside):
        raise InputError(f"“{cell}” is not a single number.")
    if re.fullmatch("0[0-9]{2}", cell):  # what is left of 1,000 or 1 050
        raise InputError(f"“{cell}” looks like part of a longer number. Leave out thousands separators.")
    if COMMA_THOUSANDS.fullmatch(cell) and DECIMAL_COMMA.fullmatch(cell):
        cell = cell.replace(",", comma)
    return parse_number(cell)
