"""A target as people write it: 4.5, 4..5, 4 to 5, 4-5, [4, 5], 4.5 ± 0.5, ≥ 4, at most 5."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from maxent_core.kit.numerals import listed, short
from maxent_core.lessons.workbench.readers.cells import Cell, CellError
from maxent_core.lessons.workbench.readers.clues import words

Target = float | tuple[float, float]

TARGETS = words(  # what a row of them is called
    r"(?:targets?|means?|constraints?|expectations?)\b.*|(?:E|𝔼)\s*[\[(].*|E ?x|[⟨<].+[⟩>]|[μµ]|avg"
)
RANGE = re.compile(
    r"(?:between\s+)?(.*?)\s*(?:\.\.|\bto\b|\band\b|–)\s*(.*)"
    r"|\[(.+?)(?:;|,\s)(.+)\]|\[([^,\[\]]+),([^,\[\]]+)\]",
    re.IGNORECASE,
)
DASHED = re.compile(r"(\d+(?:\.\d+)?)\s*-\s*(\d+(?:\.\d+)?)")
EITHER_WAY = re.compile(r"(.+)(?:±|\+/?-)(.+)")
AT_LEAST = re.compile(r"(?:>=?|≥|at least|not? (?:less|lower|fewer) than)(.+)", re.IGNORECASE)
AT_MOST = re.compile(r"(?:<=?|≤|at most|not? (?:more|greater|higher) than)(.+)", re.IGNORECASE)


def read_target(cell: Cell) -> Target:
    if low := AT_LEAST.fullmatch(cell.text):
        return cell.number(low[1]), math.inf
    if high := AT_MOST.fullmatch(cell.text):
        return -math.inf, cell.number(high[1])
    if around := EITHER_WAY.fullmatch(cell.text):
        middle, reach = cell.number(around[1]), abs(cell.number(around[2]))
        return middle - reach, middle + reach
    dashed = DASHED.fullmatch(cell.text)
    rising = dashed and float(dashed[1]) < float(dashed[2])  # 1-0.3 is 0.7
    found = dashed if rising else RANGE.fullmatch(cell.text)
    if not found:
        return cell.number()
    first, last = (part for part in found.groups() if part is not None)
    ends = cell.number(first) if first else -math.inf, cell.number(last) if last else math.inf
    if ends[0] > ends[1] or not (first or last):
        raise CellError([cell], "A range runs from the smaller number to the larger, such as 4 to 5.")
    return ends


def beyond(label: Cell, headings: Sequence[Cell]) -> Cell:
    """What the name of a row of targets says beyond the columns' headings, as “mean square” does."""
    named = "|".join(map(re.escape, sorted((cell.text for cell in headings if cell), key=len, reverse=True)))
    return replace(label, text=re.sub(rf"(?<!\w)(?:{named})(?!\w)", "x", label.text)) if named else label


def target_text(target: Target) -> str:
    if not isinstance(target, tuple):
        return short(target, 10)
    low, high = (short(end, 10) for end in target)
    if math.isinf(target[0]):
        return f"at most {high}"
    return f"at least {low}" if math.isinf(target[1]) else f"{low} to {high}"


def restated(names: Sequence[str], targets: Sequence[Target]) -> str:
    """with E[x] = 2 and E[ln(x)] at most 1"""
    parts = [
        f"{name} {'' if isinstance(target, tuple) else '= '}{target_text(target)}"
        for name, target in zip(names, targets, strict=True)
    ]
    return f"with {listed(parts)}" if parts else "with no constraint"


def target_code(target: Target) -> str:
    if not isinstance(target, tuple):
        return repr(target)
    return repr(tuple(end if math.isfinite(end) else None for end in target))
