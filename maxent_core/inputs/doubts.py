"""Notation that has two readings. Each is tried, and where more than one makes sense, the reader asks."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import partial
from typing import TypeVar

from maxent_core.errors import InputError

T = TypeVar("T")
MOST_READINGS = 32


class NotationError(InputError):
    """The notation is known, but cannot be used. Its message says more than "not a number"."""


class AmbiguityError(NotationError):
    """`readings` are the things that `text` could mean, each written so that it has no other reading."""

    def __init__(self, text: str, readings: Iterable[str], reason: str = "") -> None:
        self.text, self.readings, self.reason = text, tuple(readings), reason
        super().__init__(text, self.readings, reason)

    def __str__(self) -> str:
        *others, last = self.readings
        question = f"“{self.text}” could mean {', '.join(others)} or {last}. Write one of those."
        return f"{self.reason} {question}".lstrip()


class Doubt(Enum):
    """Each is named for its second reading, and holds what the learner is told."""

    DECIMAL_MARK = "A comma can mark decimals or thousands."
    DECIMAL_COMMA = "A comma can mark decimals or separate two values."
    RAISED_POINT = "A raised dot can be a decimal point or a multiplication sign."
    RECURRING = "It is unclear whether the last digits recur."
    MIXED_NUMBER = "It is unclear whether the whole number is added to the fraction."
    POWER_OF_TEN = "It is unclear whether this has a power of ten."
    WHOLE_PERCENT = "It is unclear how much the % applies to."
    REMAINDER = "A % can be a percentage or a remainder."
    FLOOR = "In Python “//” divides and rounds down, but it may be a slip for “/”."
    ODDS = "A colon can divide, or give odds."
    SHEET_ORDER = "A spreadsheet works out powers in another order than a textbook."
    LONG_DIVISOR = "It is unclear how much belongs in the divisor."
    LONG_POWER = "It is unclear how much belongs in the power."
    LONG_ARGUMENT = "It is unclear how much the function applies to."
    LOG_IS_LOG2 = "A bare “log” is log2 or ln in books, and log10 on a calculator."
    LOG_IS_LOG10 = "A bare “log” is log10 on a calculator or in a spreadsheet, and log2 or ln in books."
    LG_IS_LOG10 = "“lg” is log2 or log10, depending on the book."
    LOG_HAS_BASE = "It is unclear whether the logarithm has a base."
    BASE_FIRST = "Some programs put a logarithm's base first, and some last."


Choose = Callable[[Doubt], bool]  # True for the reading that the doubt is named for
Settled = Mapping[Doubt, bool]


def all_readings(read: Callable[[Choose], T], settled: Settled) -> list[tuple[T, Settled]]:
    """What `read` gives for every way of deciding the doubts that it meets, with those decisions.

    A reading that makes no sense is dropped. If none is left, the first one's error is raised.
    """
    ways, errors = [dict(settled)], []
    found: list[tuple[T, Settled]] = []

    def choose(way: dict[Doubt, bool], doubt: Doubt) -> bool:
        if doubt not in way:
            ways.append(way | {doubt: True})
        return way.setdefault(doubt, False)

    for way in ways:  # the list grows as doubts are met
        if len(ways) > MOST_READINGS:
            raise NotationError("That could be read in many ways. Add brackets, and use * to multiply.")
        try:
            found.append((read(partial(choose, way)), way))
        except InputError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return found


def only_reading(
    text: str,
    read: Callable[[Choose], T],
    settled: Settled,
    written: Callable[[T], str],
    same: Callable[[T, T], bool],
) -> T:
    """The one thing that `text` can mean. Readings that come to the same are one."""
    (first, first_way), *others = all_readings(read, settled)
    distinct, reason = [first], ""
    for reading, way in others:
        if not any(same(reading, earlier) for earlier in distinct):
            distinct.append(reading)
            reason = reason or next(doubt.value for doubt in way if way[doubt] != first_way.get(doubt))
    if reason:
        raise AmbiguityError(text, map(written, distinct), reason)
    return first
