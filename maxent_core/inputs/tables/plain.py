"""A column of numbers as programs write them, read whole by Arrow. Any other is read cell by cell."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Cells: TypeAlias = pa.LargeStringArray

TEXT = pa.large_string()
POOL = pa.system_memory_pool()  # for large arrays: Arrow's own pool is slower to start, and holds far more
PLAIN = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d{1,3})?")
FIRST_CELLS = 20  # these rule out most columns
LONGEST_INTEGER = 18  # characters: a longer one may not fit in int64


class Plain(NamedTuple):
    figures: Cells  # the cells that are not gaps
    mark: str  # the point or comma in them, or "" for neither
    values: NDArray[Any]  # with that as the decimal mark, and NaN for a gap
    gaps: list[str]  # the distinct ones


def plain_numbers(cells: Cells, absent: Collection[str]) -> Plain | None:
    """None unless some cells are like 12, -0.5 or 1e-05, all with one mark, and the rest are `absent`."""
    first = cells[:FIRST_CELLS].to_pylist()
    if cells.type != TEXT or not all(cell in absent or PLAIN.fullmatch(cell) for cell in first):
        return None
    gaps_would_fail = not any(map(PLAIN.fullmatch, absent))  # unlike -99
    if gaps_would_fail and all(map(PLAIN.fullmatch, first)) and (plain := _read(cells, gapless=True)):
        return plain
    is_gap = pc.is_in(cells, pa.array(list(absent), TEXT))
    figures = pc.filter(cells, pc.invert(is_gap), memory_pool=POOL)
    plain = _read(figures, gapless=not is_gap.true_count)
    if plain is None or not is_gap.true_count:
        return plain
    values = np.full(len(cells), np.nan)
    values[~np.asarray(is_gap)] = plain.values
    return plain._replace(values=values, gaps=cells.filter(is_gap).unique().to_pylist())


def _read(figures: Cells, gapless: bool) -> Plain | None:
    """None unless every cell is plain and finite. Only a `gapless` column can be integers."""
    if not (len(figures) and (text := joined(figures))):
        return None
    if not all_match(_not_simple(figures, text), PLAIN):
        return None
    mark = "." if b"." in text else "," if b"," in text else ""
    whole = gapless and not (mark or b"e" in text or b"E" in text)
    whole = whole and np.diff(_offsets(figures)).max() <= LONGEST_INTEGER
    pointed = pc.replace_substring(figures, ",", ".", memory_pool=POOL) if mark == "," else figures
    try:  # of simple cells, Arrow takes just what PLAIN does, and far sooner
        values = pc.cast(pointed, pa.int64() if whole else pa.float64(), memory_pool=POOL).to_numpy()
    except pa.ArrowInvalid:
        return None
    return None if np.isinf(values).any() else Plain(figures, mark, values, [])


def _not_simple(figures: Cells, text: bytes) -> Cells:
    """Those with anything but digits and , - . / in them. `text` is all of them, joined."""
    codes = np.frombuffer(text, np.uint8)
    places = np.flatnonzero(codes - ord(",") > ord("9") - ord(","))  # a lower code wraps round
    if len(places) > len(figures) // 10:
        return figures
    offsets = _offsets(figures)
    return figures.take(np.searchsorted(offsets, offsets[0] + places, side="right") - 1)


def all_match(cells: Cells, pattern: re.Pattern[str]) -> bool:
    if not all(map(pattern.fullmatch, cells[:FIRST_CELLS].to_pylist())):
        return False
    rest = cells[FIRST_CELLS:]
    return not (len(rest) and pc.match_substring_regex(rest, f"^(?:{pattern.pattern})$").false_count)


def starting_with_zero(figures: Cells) -> Cells:
    """Those that start with 0 and then a digit or an exponent."""
    offsets, data = _offsets(figures), np.frombuffer(figures.buffers()[2], np.uint8)
    found = np.flatnonzero(data[offsets[:-1]] == ord("0"))
    found = found[offsets[found] + 1 < offsets[found + 1]]
    return figures.take(found[data[offsets[found] + 1] >= ord("0")])


def joined(cells: Cells) -> bytes:
    start, end = _offsets(cells)[[0, -1]]
    return cells.buffers()[2][start:end].to_pybytes()


def _offsets(cells: Cells) -> NDArray[np.int64]:
    """Arrow keeps the cells' bytes end to end. These are where each starts, and where the last ends."""
    return np.frombuffer(cells.buffers()[1], np.int64, len(cells) + 1, 8 * cells.offset)
